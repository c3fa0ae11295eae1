import type { Game } from "../../core/game.ts";
import type { Player } from "../../match/player.ts";
import type { Entrant, Frozen } from "../entrant.ts";
import { freeze } from "./freeze.ts";
import type { BotOptions } from "./options.ts";
import { hostProcess } from "./process/host.ts";
import { hostScript } from "./script/host.ts";
import { requireFrozenCopy } from "./travel.ts";

export type { BotOptions };

/** Takes a script, a Python file, a folder or `cmd:…`. A relative path starts at `folder`. */
export async function freezeBot(
  source: string,
  folder: string,
  { sandbox = false }: BotOptions,
): Promise<Frozen<unknown>> {
  const frozen = await freeze(source, folder, sandbox);
  if (sandbox) requireFrozenCopy({ ...frozen, source });
  return frozen;
}

export async function hostBot(
  game: Game,
  entrant: Entrant,
  options: BotOptions,
  signal?: AbortSignal,
): Promise<Player> {
  if (entrant.kind === "script") return hostScript(game, entrant, options);
  return hostProcess(game, entrant, { ...options, signal });
}
