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
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => (stop.signal.aborted ? process.exit(EXIT.interrupted) : stop.abort()));
  }
  return stop.signal;
}
