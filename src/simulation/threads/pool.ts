import { randomUUID } from "node:crypto";
import {
  BroadcastChannel,
  MessageChannel,
  receiveMessageOnPort,
  Worker,
} from "node:worker_threads";
import { messageOf, ServiceError } from "../../core/errors.ts";
import type { Threads } from "../../core/threads.ts";
import { workerPath } from "../../files/install.ts";
import { DONE, playShare, type Offer, type SupervisorData } from "./protocol.ts";

/** How often a wait for a helper's block looks whether that helper still lives. */
const CHECK_MS = 100;

/** The threads of one simulation. Its helpers start with the first job, so a small world has none. */
export class ThreadPool implements Threads {
  leastRows = 50_000;
  private helpers: Helpers | undefined;

  /** `threads` counts this one too. */
  constructor(
    private readonly threads: number,
    private readonly script = workerPath("helper"),
  ) {}

  share(job: unknown, blocks: number, play: (block: number) => void): void {
    const helpers = (this.helpers ??= new Helpers(this.script, Math.min(this.threads, blocks) - 1));
    const counters = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
    const offer = { job, blocks, counters };
    helpers.requireAlive();
    helpers.tell(offer);
    playShare(offer, play);
    for (let done; (done = Atomics.load(counters, DONE)) < blocks;) {
      if (Atomics.wait(counters, DONE, done, CHECK_MS) === "timed-out") helpers.requireAlive();
    }
  }

  /** The world can still be played afterwards, on this thread alone. */
  async close(): Promise<void> {
    this.leastRows = Infinity;
    await this.helpers?.close();
  }
}

class Helpers {
  private readonly channel = new BroadcastChannel(randomUUID());
  private readonly deaths = new MessageChannel();
  private readonly supervisor: Worker;
  private death: string | undefined;

  constructor(script: string, helpers: number) {
    const deaths = this.deaths.port2;
    const workerData: SupervisorData = { script, helpers, channelName: this.channel.name, deaths };
    const options = { workerData, transferList: [deaths], execArgv: [] };
    this.supervisor = new Worker(workerPath("supervisor"), options);
    this.supervisor.on("error", (error) => (this.death = messageOf(error)));
  }

  tell(offer: Offer): void {
    this.channel.postMessage(offer);
  }

  requireAlive(): void {
    this.death ??= receiveMessageOnPort(this.deaths.port1)?.message as string | undefined;
    if (this.death === undefined) return;
    throw new ServiceError(
      `A thread of the simulation has failed: ${this.death}\nWith --workers 1 it needs none.`,
    );
  }

  async close(): Promise<void> {
    this.channel.close();
    this.deaths.port1.close();
    await this.supervisor.terminate();
  }
}
