import { isDeepStrictEqual } from "node:util";
import { Reaper } from "../child/reaper.ts";
import { ScriptWorker, type WorkerOptions } from "./worker.ts";

/** A worker keeps each script that it has compiled, so in a large league it retires now and then. */
const MOST_BUNDLES = 64;

let shared: WorkerPool | undefined;

/** Warm workers for all of a thread's scripts, so that their number follows the seats in play. */
export class WorkerPool {
  readonly reaper = Reaper.acquire();
  private readonly idle = new Set<ScriptWorker>();
  private members = 0;

  /** Each who joins must call `leave`. */
  static join(): WorkerPool {
    shared ??= new WorkerPool();
    shared.members += 1;
    return shared;
  }

  take(workerOptions: WorkerOptions): ScriptWorker {
    for (const worker of this.idle) {
      if (!isDeepStrictEqual(worker.workerOptions, workerOptions)) continue;
      this.idle.delete(worker);
      if (!worker.pending.hasFailed) return worker;
    }
    return new ScriptWorker(workerOptions, this.reaper);
  }

  async giveBack(worker: ScriptWorker): Promise<void> {
    if (this.members === 0 || worker.known.size >= MOST_BUNDLES) return worker.stop();
    worker.rest();
    this.idle.add(worker);
  }

  async leave(): Promise<void> {
    if (--this.members > 0) return;
    shared = undefined;
    await Promise.all([...this.idle].map((worker) => worker.stop()));
    await this.reaper.release();
  }
}
