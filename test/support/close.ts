import { expect } from "vitest";

/** Asserts that two pieces of plain data are equal, with numbers within a tolerance. */
export function expectClose(actual: unknown, expected: unknown, tolerance = 1e-6): void {
  expect(snapTo(expected, actual, tolerance)).toEqual(expected);
}

function snapTo(expected: unknown, actual: unknown, tolerance: number): unknown {
  if (typeof actual === "number" && typeof expected === "number") {
    return Math.abs(actual - expected) <= tolerance ? expected : actual;
  }
  if (typeof actual !== "object" || actual === null) return actual;
  const twin = (key: string | number) => (expected as Record<string, unknown> | null)?.[key];
  if (Array.isArray(actual)) return actual.map((item, i) => snapTo(twin(i), item, tolerance));
  return Object.fromEntries(
    Object.entries(actual).map(([key, value]) => [key, snapTo(twin(key), value, tolerance)]),
  );
}
