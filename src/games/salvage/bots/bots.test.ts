import { expect, test } from "vitest";
import { playMatch } from "../../../match/play-match.ts";
import { salvage } from "../game.ts";
import { seeds, sumOf } from "../testing/salvage.test-kit.ts";

/** The bot changes seats with each seed. */
async function matchesOf(bot, rival, count, config = {}) {
  const matches = [];
  for (const seed of seeds(count)) {
    const seat = seed % 2;
    const beams = [];
    const { winner, players } = await playMatch({
      game: salvage,
      seed,
      config,
      players: seat ? [rival, bot] : [bot, rival],
      record: seed < 6 ? ({ events = [] }) => beams.push(...beamsOf(seat, events)) : undefined,
    });
    matches.push({ ...players[seat], won: winner === seat, beams });
  }
  return matches;
}

const beamsOf = (seat, events) =>
  events.filter(({ type, player }) => type === "beam" && player === seat);
const faultsIn = (matches) => matches.filter((match) => match.forfeit || match.rejectedOrders);

test("gatherer delivers more than Groogroo's 199.2 tons against idle, and never fires", async () => {
  const matches = await matchesOf("gatherer", "idle", 100);

  expect(sumOf(matches, ({ score }) => score) / 100).toBeGreaterThan(199.2);
  expect(matches.filter(({ ledger }) => ledger.flows.laser !== 0)).toEqual([]);
  expect(faultsIn(matches)).toEqual([]);
});

test("raider shoots ships and stations, and wins a quarter of its matches against gatherer", async () => {
  const matches = await matchesOf("raider", "gatherer", 40);

  expect(matches.filter(({ won }) => won).length).toBeGreaterThanOrEqual(10);
  const targets = matches.flatMap(({ beams }) => beams.map(({ hit }) => hit?.kind));
  expect(targets).toEqual(expect.arrayContaining(["ship", "station"]));
  expect(faultsIn(matches)).toEqual([]);
});

test("raider holds its fire where no beam pays", async () => {
  const matches = await matchesOf("raider", "gatherer", 4, { laser: { damagePerLength: 1 } });

  expect(matches.map(({ ledger }) => ledger.flows.laser)).toEqual([0, 0, 0, 0]);
});

test.each([
  { ship: { totalCapacity: 0, fuelCapacity: 0, maxThrust: 0 } },
  { asteroid: { vinylCount: 0, uraniumCount: 0 }, laser: { maxLength: 0 } },
  { world: { size: 96, subSteps: 1, maxTurns: 60 } },
  { ship: { count: 40 }, asteroid: { vinylCount: 50 }, world: { maxTurns: 60 } },
])("both give legal orders under %j", async (config) => {
  for (const bot of ["gatherer", "raider"]) {
    expect(faultsIn(await matchesOf(bot, "random", 2, config))).toEqual([]);
  }
});
