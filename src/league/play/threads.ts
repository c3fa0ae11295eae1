import { Piscina } from "piscina";
import { workerPath } from "../../files/install.ts";
import { errorOf, type Failure } from "./batch.ts";

/** Threads that run the exports of one worker's module. */
export class Threads {
  private readonly piscina: Piscina;

  /** `atOnce` of them start now, and the others as they are needed. */
  constructor(worker: string, most: number, atOnce = 0) {
    this.piscina = new Piscina({
      filename: workerPath(worker),
      minThreads: Math.min(atOnce, most),
      maxThreads: most,
      idleTimeout: Infinity,
      // An idle thread must go on hearing from the bots that it hosts.
      atomics: "disabled",
      recordTiming: false,
      execArgv: [],
    });
  }

  /** The export replies with a value, or with the failure to throw here. */
  async run<Value extends object>(name: string, task: unknown): Promise<Value> {
    const reply = (await this.piscina.run(task, { name })) as Value | { failure: Failure };
    if ("failure" in reply) throw errorOf(reply.failure);
    return reply;
  }

  /** To be called when all are idle, since only then does each get one of the calls. */
  async runOnEach(name: string): Promise<void> {
    const { piscina } = this;
    await Promise.allSettled(piscina.threads.map(() => piscina.run(null, { name })));
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }
}
