// Ends an engine whose client has gone. One that is stuck in a turn never sees its input close.
import { workerData } from "node:worker_threads";

/** Long enough for an engine that is not stuck to end its opponents and exit by itself. */
const PATIENCE_MS = 2000;

const client = workerData as number;

setInterval(() => {
  if (process.ppid !== client) setTimeout(() => process.kill(process.pid, "SIGKILL"), PATIENCE_MS);
}, PATIENCE_MS / 2);
