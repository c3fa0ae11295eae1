import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import type { Player } from "../../match/player.ts";
import type { Entrant, Frozen } from "../entrant.ts";

export interface BotOptions {
  sandbox?: boolean;
  /** A sandboxed script's budget for one turn. */
  compute?: number;
  /** A sandboxed bot's memory. */
  memoryMb?: number;
}

/** Takes a script, a Python file, a folder or `cmd:…`. A relative path starts at `folder`. */
export function freezeBot(
  source: string,
  folder: string,
  options: BotOptions,
): Promise<Frozen<unknown>> {
  throw new InputError(`${source}: bots from files are not supported yet.`, {
    cause: { folder, options },
  });
}

export function hostBot(game: Game, entrant: Entrant, options: BotOptions): Promise<Player> {
  throw new InputError(`${entrant.source}: bots from files are not supported yet.`, {
    cause: { game, options },
  });
}
