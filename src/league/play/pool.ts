import { availableParallelism } from "node:os";
import { knownPythons } from "../../players/bots/python/known.ts";
import { NOTHING_PLAYED, type Batch, type BatchOutcome } from "./batch.ts";
import { Cores, demandOf } from "./cores.ts";
import type { Task } from "./league.worker.ts";
import type { BatchRunner } from "./batch-runner.ts";
import { Threads } from "./threads.ts";

/** Plays batches on this machine's threads. */
export class Pool {
  private readonly cores: Cores;
  private readonly workers: Threads;
  private hostsPlayers = false;

  /** `atOnce` threads start now, and the others as they are needed. */
  constructor(
    readonly threads = availableParallelism(),
    atOnce = 0,
  ) {
    this.cores = new Cores({ threads, cores: availableParallelism() });
    this.workers = new Threads("league", threads, atOnce);
  }

  /** A batch with a model plays on `mainRunner`, where all models share their limits. */
  play(batch: Batch, signal: AbortSignal, mainRunner: BatchRunner): Promise<BatchOutcome> {
    const demand = demandOf(batch);
    return this.cores.use(demand, async () => {
      if (signal.aborted) return NOTHING_PLAYED;
      return demand.threads > 0 ? this.playInThread(batch, signal) : mainRunner.play(batch, signal);
    });
  }

  /** To be called when no batch is playing. */
  async close(): Promise<void> {
    if (this.hostsPlayers) await this.workers.runOnEach("close");
    await this.workers.close();
  }

  /** Piscina's own signal would end the thread, and leave its bots' processes behind. */
  private async playInThread(batch: Batch, signal: AbortSignal): Promise<BatchOutcome> {
    const stop = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const askToStop = (): void => void Atomics.store(stop, 0, 1);
    signal.addEventListener("abort", askToStop);
    this.hostsPlayers = true;
    try {
      const task: Task = { batch, stop, pythons: knownPythons };
      return await this.workers.run<BatchOutcome>("play", task);
    } finally {
      signal.removeEventListener("abort", askToStop);
    }
  }
}
