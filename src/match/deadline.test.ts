import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Stopwatch, within } from "./deadline.ts";
import type { Load, LoadWatch } from "./load.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const watchOf = (load: () => Partial<Load>): LoadWatch => ({
  keepUp: () => undefined,
  read: () => ({ workedMs: 0, queuedMs: 0, ergonQueuedMs: 0, queuingMs: () => 0, ...load() }),
});

/** How long a player who never answers is waited for, under this load after so many ms. */
async function waitedForMs(limitMs: number, load: (ms: number) => Partial<Load>): Promise<number> {
  const start = performance.now();
  const stopwatch = new Stopwatch(watchOf(() => load(performance.now() - start)));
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
  const waitedMs = await waitedForMs(1000, (ms) => ({ queuedMs: share * ms }));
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

test.each([
  [
    "a wait that is not booked yet is excused",
    (ms: number) => ({ queuingMs: () => Math.min(ms, 400) }),
    500,
  ],
  ["so is Ergon's own setting up", () => ({ setUpMs: 300 }), 400],
  ["work is never excused", (ms: number) => ({ queuedMs: 3 * ms, workedMs: ms }), 100],
  ["a short limit stretches far", (ms: number) => ({ queuedMs: ms, workedMs: ms / 50 }), 5000],
])("%s", async (_, load, expectedMs) => {
  const waitedMs = await waitedForMs(100, load);
  expect(waitedMs).toBeGreaterThanOrEqual(expectedMs);
  expect(waitedMs).toBeLessThan(expectedMs + 20);
});

test.each([
  ["while Ergon was stalled", [300], { workedMs: 60 }],
  ["among waits", new Array<number>(30).fill(10), { workedMs: 60, queuedMs: 240 }],
  [
    "and then left unread",
    [10, 10, 10, 10, 10, 10, 10, 10, 200, 0],
    { workedMs: 60, queuedMs: 20 },
  ],
  ["with Ergon a little late", [10, 10, 10, 10, 10, 10, 18], { workedMs: 60, ergonQueuedMs: 18 }],
])("60 ms of work done %s is charged as 60", (_, gapsMs, load) => {
  const stopwatch = new Stopwatch(watchOf(() => load));
  gapsMs.forEach((gapMs, i) => {
    if (i > 0) stopwatch.beat();
    vi.advanceTimersByTime(gapMs);
  });
  expect(stopwatch.stop()).toBe(60);
});
