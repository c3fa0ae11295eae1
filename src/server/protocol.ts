// What the server and the page tell each other. The page imports these types, and nothing else here.
import type { ControlState } from "../match/control.ts";
import type { OrderRequest } from "../players/human/input.ts";

export type { OrderRequest };

/** Written into the page, to tell it what to show. */
export type Boot =
  /** `packed` is the replay, gzipped and in base64. */
  | { source: "embedded"; name: string; packed: string }
  | { source: "file"; name: string }
  | { source: "folder"; name: string; hasReport: boolean }
  /** On a static host. `listings` is the address of its list. */
  | { source: "site"; listings: string }
  | { source: "live"; token: string }
  | { source: "none" };

/** Follows each run of replay lines in a live match's event stream. */
export interface LiveStatus {
  questions: OrderRequest[];
  /** No more lines will come. */
  over: boolean;
  /** Why the lines end before the result, if they do. */
  cutShort?: string;
  /** Of a simulation that its page may steer. */
  control?: ControlState;
  /** The players have pages of their own, and this one is shown nothing before the end. */
  isWithheld?: true;
}

export interface OrderSubmission {
  player: number;
  turn: number;
  orders: unknown;
}

/** What a page may do to a running simulation. */
export type ControlCommand =
  | { do: "pause" | "resume" | "step" }
  | { do: "pace"; ticksPerSecond: number | null }
  | { do: "change"; set: Record<string, unknown> };
