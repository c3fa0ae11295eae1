import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { anyBrawl, playBrawl } from "../testing/brawl.test-kit.ts";
import { BroadPhase } from "./broad-phase.ts";

function everyPair({ stations, ships, asteroids }, { ship, station }) {
  const pairs = (kind, firsts, seconds, reachOf) =>
    firsts.flatMap((first) =>
      seconds.map((second) => ({ kind, first, second, reach: reachOf(first, second) })),
    );
  return [
    ...pairs("ship-station", ships, stations, () => ship.radius + station.radius),
    ...pairs("ship-ship", ships, ships, () => 2 * ship.radius).filter(
      ({ first, second }) => first.id < second.id,
    ),
    ...pairs("ship-asteroid", ships, asteroids, (_, { radius }) => ship.radius + radius),
    ...pairs("asteroid-station", asteroids, stations, ({ radius }) => radius + station.radius),
  ];
}

/** Plays with a broad phase that offers every pair for collisions, and every body to beams. */
function withNoBroadPhase(brawl) {
  function offerAll(bodies) {
    this.pairs = everyPair(bodies, this.config);
    this.around = () => bodies;
  }
  const spies = ["reset", "update"].map((method) =>
    vi.spyOn(BroadPhase.prototype, method).mockImplementation(offerAll),
  );
  try {
    return playBrawl(brawl);
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

test("the broad phase changes no bit of any state or event", () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyBrawl, (brawl) => {
      const turns = playBrawl(brawl);
      expect(JSON.stringify(turns)).toBe(JSON.stringify(withNoBroadPhase(brawl)));
      for (const { events } of turns) for (const { type } of events) seen.add(type);
    }),
    { numRuns: 100 },
  );
  expect([...seen].sort().join(" ")).toBe(
    "beam charge death delivery dock impact jettison launch meal rebound shatter",
  );
});
