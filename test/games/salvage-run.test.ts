import { expect, test } from "vitest";
import { ergon } from "../support/cli.ts";

const MATCH = ["run", "salvage", "raider", "gatherer", "--seed", "3", "--no-replay"];

test("--events traces each blow with its turn, sub-step and amounts", async () => {
  const { code, stdout } = await ergon([...MATCH, "--events"]);

  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^turn +\d+ +sub-step +\d +ship \d of team \d hits asteroid \d+: impulse [\d.]+, ship \d shields [\d.]+ → [\d.]+$/m,
  );
  expect(stdout).toMatch(
    /^turn +\d+ +sub-step +5 +ship \d of team 0 fires .* hits station 1 .* beam left [\d.]+, damage [\d.]+, vinyl [\d.]+ → [\d.]+$/m,
  );
});

test("with --json, the events account for each team's score", async () => {
  const { events, players } = (await ergon([...MATCH, "--events", "--json"])).json();

  const vinyl = [0, 0];
  for (const { type, station, tons, hit } of events) {
    if (type === "delivery") vinyl[station] += tons;
    if (hit?.kind === "station") vinyl[hit.id] += hit.after - hit.before;
  }
  expect(players.map(({ score }) => score)).toEqual(vinyl.map((tons) => expect.closeTo(tons, 6)));
  expect(vinyl[0]).toBeGreaterThan(0);
});

test.each([
  ["ship.count=0", "ship.count must be at least 1"],
  ["world.size=20", "world.size must be at least 96"],
  ["ship.hullMass=-4", "ship.hullMass must be more than 0"],
  ["asteroid.startMass=2", "asteroid.startMass must be at least asteroid.minMass"],
  ["ship.fuelCapacity=61", "ship.fuelCapacity must be at most ship.totalCapacity"],
  ["asteroid.minMass=0.0001", "asteroid.minMass (0.0001) lets the asteroids and fuel break into"],
])("--set %s cannot be played, and exits 2 with the key", async (setting, message) => {
  const { code, stderr } = await ergon([...MATCH, "--set", setting]);

  expect(stderr).toContain(message);
  expect(code).toBe(2);
});

test("a short match asks a model at most 20 times, with at most 3,000 tokens each", async () => {
  const match = ["run", "salvage", "llm:openai/x", "idle", "--preset", "short", "--seed", "1"];

  const { stdout } = await ergon([...match, "--dry-run"]);

  const [calls, tokens] = /^x +(\d+) +([\d,]+)/m
    .exec(stdout)!
    .slice(1)
    .map((text) => Number(text.replaceAll(",", "")));
  expect(calls).toBeLessThanOrEqual(20);
  expect(tokens / calls).toBeLessThanOrEqual(3000);
});
