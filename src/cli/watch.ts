import type { Command } from "commander";
import { InputError } from "../core/errors.ts";
import type { Player } from "../match/player.ts";
import type { Entrant } from "../players/entrant.ts";
import type { ReplaySink } from "../replay/recorder.ts";

export interface WatchFlags {
  watch?: boolean;
}

/** The pages that follow one match or simulation. */
export interface Audience {
  record: ReplaySink;
  human: (entrant: Entrant) => Player;
  /** Called once the result has been printed. */
  finish(): Promise<void>;
  /** Always called last, also after an error. */
  close(): Promise<void>;
}

export function withWatchFlags(command: Command): Command {
  return command.option("--watch", "follow it live in the browser");
}

/** Gives nothing when nobody watches or plays. */
export function openAudience(
  flags: WatchFlags,
  entrants: readonly Entrant[],
  signal: AbortSignal,
): Promise<Audience | undefined> {
  if (!flags.watch && entrants.every(({ kind }) => kind !== "human"))
    return Promise.resolve(undefined);
  throw new InputError("The viewer is not available yet.", { cause: signal });
}
