import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Stopwatch, within } from "./deadline.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** How long a player who never answers is waited for, when it is kept from a core for `share`. */
async function waitedForMs(limitMs: number, share: number): Promise<number> {
  const start = performance.now();
  const stopwatch = new Stopwatch({ watchLoad: () => () => share * (performance.now() - start) });
  const never = new Promise<number>(() => undefined);
  const waited = within(never, limitMs, () => new Error(), undefined, stopwatch).catch(
    () => performance.now() - start,
  );
  await vi.runAllTimersAsync();
  return waited;
}

test.each([
  ["an idle machine", 0, 1000],
  ["a machine that gives it a quarter of a core", 0.75, 4000],
  ["a machine that never runs it", 1, 10_000],
])("on %s, a player is waited for in proportion", async (_, share, expectedMs) => {
  const waitedMs = await waitedForMs(1000, share);
  expect(waitedMs).toBeGreaterThanOrEqual(expectedMs);
  expect(waitedMs).toBeLessThan(expectedMs + 20);
});

test("a stall of Ergon's own, during which the answer came, is not the player's time", () => {
  const stopwatch = new Stopwatch();
  vi.advanceTimersByTime(10);
  stopwatch.beat();
  vi.advanceTimersByTime(5000);
  expect(stopwatch.stop()).toBe(10);
});
