import { closeSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { workerPath } from "../files/install.ts";
import type { MatchResult } from "../replay/format.ts";

export const EXIT = {
  done: 0,
  checkFailed: 1,
  badInput: 2,
  serviceFailed: 3,
  interrupted: 130,
} as const;

export function exitCodeOf({ status, reason }: MatchResult): number {
  if (status === "finished") return EXIT.done;
  return reason === "interrupted" ? EXIT.interrupted : EXIT.serviceFailed;
}

/** Aborts on the first Ctrl-C or request to end, so that files can be closed. A second one exits. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  const stopOrExit = (): void =>
    stop.signal.aborted ? process.exit(EXIT.interrupted) : stop.abort();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(name, stopOrExit);
  listenWhileBusy(stopOrExit);
  return stop.signal;
}

/** Once this thread has started, it gets every Ctrl-C in place of the main one. */
function listenWhileBusy(onFirst: () => void): void {
  const heard = new Int32Array(new SharedArrayBuffer(4));
  const listener = new Worker(workerPath("ctrl-c"), { workerData: heard, execArgv: [] });
  listener.on("message", () => {
    Atomics.store(heard, 0, 1);
    Atomics.notify(heard, 0);
    onFirst();
  });
  // Without it Ctrl-C is still heard, between turns.
  listener.on("error", () => undefined).unref();
  process.on("quit", () => {
    // Node would add that it waits for a debugger.
    process.on("exit", () => closeSync(2)).exit(EXIT.interrupted);
  });
}
