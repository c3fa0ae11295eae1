import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { workerPath } from "../../files/install.ts";
import { errorOf, NOTHING_PLAYED, type Batch, type BatchOutcome } from "./batch.ts";
import { Cores, demandOf } from "./cores.ts";
import type { Task, TaskReply } from "./league.worker.ts";
import type { BatchRunner } from "./batch-runner.ts";

/** This machine's threads, which start as they are needed. */
export class Pool {
  private readonly cores: Cores;
  private readonly piscina: Piscina<Task | null, TaskReply>;

  constructor(readonly threads = availableParallelism()) {
    this.cores = new Cores({ threads, cores: availableParallelism() });
    this.piscina = new Piscina({
      filename: workerPath("league"),
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: Infinity,
      // An idle thread must go on hearing from the bots that it hosts.
      atomics: "disabled",
      recordTiming: false,
      execArgv: [],
    });
  }

  /** A batch with a model plays on `mainRunner`, where all models share their limits. */
  play(batch: Batch, signal: AbortSignal, mainRunner: BatchRunner): Promise<BatchOutcome> {
    const demand = demandOf(batch);
    return this.cores.use(demand, async () => {
      if (signal.aborted) return NOTHING_PLAYED;
      return demand.threads > 0 ? this.playInThread(batch, signal) : mainRunner.play(batch, signal);
    });
  }

  /** To be called when no batch is playing, so that each thread gets one of the requests to close. */
  async close(): Promise<void> {
    const { piscina } = this;
    await Promise.allSettled(piscina.threads.map(() => piscina.run(null, { name: "close" })));
    await piscina.destroy();
  }

  /** Piscina's own signal would end the thread, and leave its bots' processes behind. */
  private async playInThread(batch: Batch, signal: AbortSignal): Promise<BatchOutcome> {
    const stop = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const askToStop = (): void => void Atomics.store(stop, 0, 1);
    signal.addEventListener("abort", askToStop);
    try {
      const reply = await this.piscina.run({ batch, stop }, { name: "play" });
      if ("failure" in reply) throw errorOf(reply.failure);
      return reply;
    } finally {
      signal.removeEventListener("abort", askToStop);
    }
  }
}
