import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import type { Player } from "../../match/player.ts";
import type { Entrant, Frozen } from "../entrant.ts";
import { freeze } from "./freeze.ts";
import { withDefaults, type BotOptions } from "./options.ts";
import { hostProcess } from "./process/host.ts";
import { hostScript } from "./script/host.ts";
import { isBareCommand, NO_FROZEN_COPY } from "./travel.ts";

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
  const { name, kind, source, hash } = entrant;
  if (options.sandbox) requireFrozenCopy(entrant);
  const hosted =
    kind === "script"
      ? hostScript(game, entrant, withDefaults(options))
      : await hostProcess(entrant, withDefaults(options), signal);
  return { name, kind, source, hash, ...hosted };
}

function requireFrozenCopy(entrant: Entrant): void {
  if (!isBareCommand(entrant)) return;
  throw new InputError(
    `${entrant.source}: it cannot run in the sandbox. ${NO_FROZEN_COPY}\n` +
      "If you trust every bot, leave out --sandbox, or give a tournament --trust.",
  );
}
