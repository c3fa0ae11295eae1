import type { Player } from "../match/player.ts";
import type { BotOptions } from "./bots/options.ts";
import type { Entrant } from "./entrant.ts";
import type { ModelOptions } from "./llm/settings.ts";

export interface PlayerOptions extends BotOptions {
  models?: ModelOptions;
  /** Ends a bot's build that is still running. */
  signal?: AbortSignal;
  /** @internal Makes a trusted script wait for a debugger on this port. */
  inspectPort?: number;
  /** Gives a person a seat. Without it, `human` is refused. */
  human?: (entrant: Entrant) => Player | Promise<Player>;
}
