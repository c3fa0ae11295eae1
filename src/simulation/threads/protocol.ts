// What a simulation's threads tell each other.
import type { MessagePort } from "node:worker_threads";

/** A job's counters: the blocks that have been claimed, and those that are done. */
export const [CLAIMED, DONE] = [0, 1];

/** Goes to every helper at once, over a broadcast channel. */
export interface Offer {
  job: unknown;
  blocks: number;
  counters: Int32Array;
}

export interface SupervisorData {
  /** The helpers' script, each of which gets the name of the channel as its `workerData`. */
  script: string;
  helpers: number;
  channelName: string;
  /** Takes the reason why a thread has ended. */
  deaths: MessagePort;
}

/** Plays one block after another, until every one has been claimed by some thread. */
export function playShare({ blocks, counters }: Offer, play: (block: number) => void): void {
  for (let block; (block = Atomics.add(counters, CLAIMED, 1)) < blocks;) {
    play(block);
    if (Atomics.add(counters, DONE, 1) + 1 === blocks) Atomics.notify(counters, DONE);
  }
}
