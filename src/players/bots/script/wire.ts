// Between Ergon and a script's worker, each message is one line: a verb, a space and JSON.
import type { GameSource } from "../../../files/game-module.ts";
import type { Forfeit } from "../../../match/player.ts";
import type { BotSettings } from "../options.ts";
import type { ModelSeat } from "../simulate/model.ts";
import type { GuestSeat } from "./guest.ts";

/** Apart from the standard streams, which a script may print to. */
export const WIRE_DESCRIPTOR = 3;

/** The name of a bot's bundle in stack traces. */
export const BUNDLE_NAME = "ergon-bundle.js";

export const LONGEST_ERROR = 20_000;

/** Each is answered by "done" or "fault", after any number of the other notices. */
export type Request = "prepare" | "load" | "turn" | "end" | "model" | "simulate";
export type Notice = "log" | "draw" | "spent" | "done" | "fault";

export interface ScriptBundle {
  game: GameSource;
  code: string;
}

export type CountedLimits = Pick<BotSettings, "compute" | "computeBank" | "memoryMb">;

/** Sent once to each worker that is to play a script. */
export interface Preparation extends ScriptBundle {
  id: number;
  /** Its limits, if its work is to be counted. */
  counted?: CountedLimits;
}

/** Starts a match of a script that the worker was prepared for. */
export interface LoadRequest {
  id: number;
  seat: GuestSeat;
}

/** Makes a worker the forward model of one seat, for a bot that is a process. */
export interface ModelRequest {
  /** Numbers the game, which is sent only to a worker that has not had it. */
  id: number;
  game?: GameSource;
  seat: ModelSeat;
}

export interface Question {
  line: string;
  /** The turn's own state, which is sent once. */
  state?: unknown;
}

let bundles = 0;

export function newBundleId(): number {
  return ++bundles;
}

export interface WorkerFault {
  cause: Forfeit["cause"];
  detail: string;
}

export function splitVerb(line: string): [verb: string, json: string] {
  const space = line.indexOf(" ");
  return [line.slice(0, space), line.slice(space + 1)];
}
