import { MessageChannel, Worker } from "node:worker_threads";
import { workerPath } from "../../../files/install.ts";
import type { Pause, Resumption } from "./wire.ts";

/** Several times what the counted stack can come to, so that the count is what stops a recursion. */
const STACK_MB = 256;

/** The session's end of a thread in which programs run. */
export class ProgramThread {
  private readonly bell = new Int32Array(new SharedArrayBuffer(4));
  private readonly channel = new MessageChannel();
  private readonly worker: Worker;
  private fail: (error: Error) => void = () => undefined;

  constructor() {
    const { port2: port } = this.channel;
    this.worker = new Worker(workerPath("wasm"), {
      workerData: { port, bell: this.bell },
      transferList: [port],
      resourceLimits: { stackSizeMb: STACK_MB },
      execArgv: [],
    });
    // The port keeps Node alive while an answer is awaited, and at no other time.
    this.worker.unref();
    this.worker.on("error", (error) => this.fail(error));
  }

  /** Without a resumption, the program is ended where it waits. */
  resume(resumption?: Resumption): Promise<Pause> {
    const { port1: port } = this.channel;
    return new Promise((resolve, reject) => {
      this.fail = reject;
      port.once("message", resolve).postMessage(resumption);
      Atomics.add(this.bell, 0, 1);
      Atomics.notify(this.bell, 0);
    });
  }

  async stop(): Promise<void> {
    this.channel.port1.close();
    await this.worker.terminate();
  }
}
