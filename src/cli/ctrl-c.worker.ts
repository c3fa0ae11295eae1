// Listens for Ctrl-C on a thread of its own, since the main one hears nothing during a long turn.
// Node gives a worker no signals, but it does break off a script that asks for that.
import { writeSync } from "node:fs";
import { Session } from "node:inspector";
import { runInNewContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";

const PATIENCE_MS = 1000;

/** The main thread sets this once it has heard the first Ctrl-C. */
const heard = workerData as Int32Array;

function untilCtrlC(work: () => void): void {
  try {
    runInNewContext("work()", { work }, { breakOnSigint: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
  }
}

function sleep(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

// One wait lies inside the other, so that no Ctrl-C can fall between the two.
untilCtrlC(() => {
  untilCtrlC(sleep);
  parentPort?.postMessage("stop");
  if (Atomics.wait(heard, 0, 0, PATIENCE_MS) === "timed-out")
    writeSync(2, "\nStopping when this step is done. Press Ctrl-C again to stop at once.\n");
  sleep();
});

// Only the inspector can interrupt a busy thread and still let its exit handlers clean up.
const inspector = new Session();
inspector.connectToMainThread();
inspector.post("Runtime.evaluate", { expression: 'process.emit("quit")' });
inspector.disconnect();
