// Starts a simulation's helpers, and tells of any that ends. The simulation's own thread could not
// hear of that while it waits for a block, and a thread that runs out of memory has no last words.
import { Worker, workerData } from "node:worker_threads";
import { messageOf } from "../../core/errors.ts";
import type { SupervisorData } from "./protocol.ts";

const { script, helpers, channelName, deaths } = workerData as SupervisorData;
const report = (error: unknown): void => deaths.postMessage(messageOf(error));

process.on("uncaughtException", report);
for (let helper = 0; helper < helpers; helper++) {
  new Worker(script, { workerData: channelName, execArgv: [] })
    .on("error", report)
    .on("exit", (code) => report(`it exited with code ${code}`));
}
