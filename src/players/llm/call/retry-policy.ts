import type { Failure, Transient } from "./failure.ts";

/** How long a call keeps trying, from its first failure. */
const RETRY_SECONDS: Record<Transient, number> = {
  unreachable: 15,
  outage: 60,
  timeout: 60,
  "rate-limit": 300,
};
/** A provider that asks for a longer wait than this has no more to give today. */
const LONGEST_ASKED_WAIT_SECONDS = 600;
/** A call that timed out may have been charged for, so it is not made many times. */
const MOST_TIMEOUTS = 3;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 20_000;

/** Decides, for one call, whether to try again and after how long. */
export class RetryPolicy {
  failures = 0;
  private timeouts = 0;
  private firstFailedAt: number | undefined;

  constructor(private readonly seconds: number | undefined) {}

  /** In milliseconds, or undefined to give up. */
  waitAfter({ kind, details }: Failure, now = performance.now()): number | undefined {
    this.failures += 1;
    if (!isTransient(kind)) return undefined;
    if (kind === "timeout" && ++this.timeouts === MOST_TIMEOUTS) return undefined;
    const elapsedMs = now - (this.firstFailedAt ??= now);
    const leftMs = (this.seconds ?? RETRY_SECONDS[kind]) * 1000 - elapsedMs;
    const { retryAfterMs = 0 } = details;
    if (leftMs <= 0 || retryAfterMs > (this.seconds ?? LONGEST_ASKED_WAIT_SECONDS) * 1000)
      return undefined;
    // The spread keeps calls that failed together from coming back together.
    const spread = 1 + Math.random() / 4;
    const backOffMs = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (this.failures - 1)) * spread;
    return Math.ceil(Math.max(retryAfterMs, Math.min(backOffMs, leftMs)));
  }
}

function isTransient(kind: string): kind is Transient {
  return Object.hasOwn(RETRY_SECONDS, kind);
}
