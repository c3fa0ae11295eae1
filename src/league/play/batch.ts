// The unit of work that a league hands to a thread or to another machine.
import type { Params } from "../../core/bot.ts";
import { InputError, messageOf, ServiceError } from "../../core/errors.ts";
import type { Entrant } from "../../players/entrant.ts";
import type { MatchResult } from "../../replay/format.ts";
import type { BotSettings } from "./bot-settings.ts";
import { pack, type Payload } from "./payload.ts";
import type { Survey } from "./survey.ts";

export interface PackedEntrant extends Payload {
  kind: Entrant["kind"];
}

export function packEntrant(entrant: Entrant): PackedEntrant {
  return { ...pack(entrant), kind: entrant.kind };
}

/** Some matches between the same entrants, with all that it takes to play them. */
export interface Batch {
  /** A `GameSource`. */
  game: Payload;
  config: unknown;
  /** The name for its replays to record. `config` already holds what it sets. */
  preset?: string;
  entrants: PackedEntrant[];
  /** By entrant: null, or the name and parameters to play it with. It is hosted once for them all. */
  variants?: ({ name: string; params: Params } | null)[];
  /** Indexes of the entrants that are not started, and forfeit at once. */
  benched?: number[];
  /** A bot that cannot be built or started loses its match, where otherwise the batch would fail. */
  forfeitsBadSetUp?: boolean;
  /** `seats` holds indexes into `entrants`. */
  matches: { seed: number; seats: number[] }[];
  bots: BotSettings;
  ticks?: number;
  every?: number;
  replays: boolean;
}

export interface Played {
  result: MatchResult;
  survey?: Survey;
  replay?: { digest: string; gzipped: Uint8Array };
}

export interface BatchOutcome {
  /** In the batch's order. It ends early at a match that did not finish. */
  played: Played[];
  ms: number;
}

export const NOTHING_PLAYED: BatchOutcome = { played: [], ms: 0 };

/** An error as plain data, because its class survives neither a thread's port nor a queue. */
export interface Failure {
  name: string;
  message: string;
  stack?: string;
}

export function failureOf(error: unknown): Failure {
  const { name, stack } = error instanceof Error ? error : new Error();
  return { name, message: messageOf(error), stack };
}

export function errorOf({ name, message, stack }: Failure): Error {
  if (name === "InputError") return new InputError(message);
  if (name === "ServiceError") return new ServiceError(message);
  return Object.assign(new Error(message), { stack });
}
