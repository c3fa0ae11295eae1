import { expect, test } from "vitest";
import { Failure, failureOf } from "./failure.ts";
import { RetryPolicy } from "./retry-policy.ts";

/** Every wait, in seconds, if the same failure keeps coming. */
function waitsFor(failure: Failure, seconds?: number): number[] {
  const retries = new RetryPolicy(seconds);
  const waits: number[] = [];
  for (let now = 0, ms; (ms = retries.waitAfter(failure, now)) !== undefined; now += ms)
    waits.push(ms / 1000);
  return waits;
}

const total = (waits: number[]) => Math.round(waits.reduce((sum, wait) => sum + wait, 0));

test.each([
  ["unreachable", 15],
  ["outage", 60],
  ["rate-limit", 300],
] as const)("%s is waited out for %i s, or as long as the user says", (kind, seconds) => {
  expect(total(waitsFor(new Failure(kind, "")))).toBe(seconds);
  expect(total(waitsFor(new Failure(kind, ""), 1000))).toBe(1000);
  expect(waitsFor(new Failure(kind, ""), 0)).toEqual([]);
});

test("the waits grow, up to a cap", () => {
  const waits = waitsFor(new Failure("rate-limit", ""));

  for (let i = 1; i < 6; i++) expect(waits[i]).toBeGreaterThan(waits[i - 1] * 1.5);
  expect(Math.max(...waits)).toBeLessThanOrEqual(25);
});

test("a call that times out is made three times", () => {
  expect(waitsFor(new Failure("timeout", ""))).toHaveLength(2);
});

test("Retry-After is honoured past a minute, but not for an hour unless the user says so", () => {
  const after = (seconds: string) => failureOf(503, { "retry-after": seconds }, "");

  expect(waitsFor(after("90"))).toEqual([90]);
  expect(waitsFor(after("3600"))).toEqual([]);
  expect(waitsFor(after("3600"), 3600)).toEqual([3600]);
});

test.each([
  [{ "retry-after": "2" }, "", 2000],
  [{ "retry-after": "2", "retry-after-ms": "1500" }, "", 1500],
  [{ "retry-after": "Wed, 21 Oct 2015 07:28:00 GMT" }, "", 0],
  [{ "retry-after": "soon" }, "", undefined],
  [{}, '{"error": {"details": [{"retryDelay": "37.5s"}]}}', 37_500],
])("the wait that %j %s asks for", (headers, body, ms) => {
  expect(failureOf(429, headers, body).details.retryAfterMs).toBe(ms);
});

test("Retry-After may be a date", () => {
  const headers = { "retry-after": new Date(Date.now() + 300_000).toUTCString() };

  expect(failureOf(429, headers, "").details.retryAfterMs).toBeGreaterThan(240_000);
});
