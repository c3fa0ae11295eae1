import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../core/determinism/random.ts";
import { nextPairing } from "./matchmaking.ts";
import { Pace } from "./pace.ts";
import { certaintyOf, ENOUGH_MATCHES, Ratings } from "./ratings.ts";

const ANYONE = { mayHost: () => true, mayVisit: () => true };

function versions(count: number, baselines = 0) {
  return Array.from({ length: count }, (_, bot) => ({
    id: bot,
    bot,
    team: bot,
    baseline: Number(bot < baselines),
  }));
}

function rated(meetings, active) {
  const ratings = new Ratings();
  for (const meeting of meetings) ratings.add(meeting);
  ratings.fit(active);
  return ratings;
}

const figuresOf = (ratings) =>
  ratings
    .competitors()
    .map(({ version, rating, low, high, matches }) => [version.bot, rating, low, high, matches]);

const meetings = fc.array(
  fc
    .record({
      a: fc.nat(5),
      b: fc.nat(5),
      matches: fc.constant(1),
      points: fc.constantFrom(0, 0.5, 1),
    })
    .filter(({ a, b }) => a !== b),
  { maxLength: 60 },
);

test("ratings depend neither on the order of results, nor on those of a retired version", () => {
  fc.assert(
    fc.property(meetings, (all) => {
      const active = all.filter(({ a, b }) => a < 5 && b < 5);
      expect(figuresOf(rated(all, versions(5)))).toEqual(
        figuresOf(rated(active.toReversed(), versions(5))),
      );
    }),
    { seed: 1 },
  );
});

test("three points in four, over many matches, are 191 Elo", () => {
  const [best, worst] = rated(
    [{ a: 0, b: 1, matches: 40_000, points: 30_000 }],
    versions(2),
  ).competitors();
  expect(best.rating - worst.rating).toBeCloseTo(190.8, 0);
  // Half of 1.96 × 173.7 / √(40,000 × 0.75 × 0.25), since each is half the gap from the mean.
  expect(best.high - best.rating).toBeCloseTo(1.97, 0);
});

test("the latest newcomer plays first, and meets the baseline before its rivals", () => {
  const played = [
    [0, 1],
    [1, 2],
    [0, 2],
  ].map(([a, b]) => ({ a, b, matches: 4, points: 2 }));
  const pairing = nextPairing(rated(played, versions(5, 1)), ANYONE);
  expect(pairing.map(({ version }) => version.bot)).toEqual([4, 0]);
});

test("a simulated class meets near rivals, comes to rest, and is rated within its intervals", () => {
  const random = seededRandom(1, "class");
  const field = versions(40);
  const elo = (bot: number) => 25 * (bot - 19.5);
  const ratings = rated([], field);
  const gaps = [];
  for (let pairing; (pairing = nextPairing(ratings, ANYONE));) {
    const [a, b] = pairing.map(({ version }) => version.bot);
    const win = () => Number(random() < 1 / (1 + 10 ** ((elo(b) - elo(a)) / 400)));
    ratings.add({ a, b, matches: 2, points: win() + win() });
    if (gaps.push(Math.abs(elo(a) - elo(b))) % 20 === 0) ratings.fit(field);
  }
  expect(ratings.competitors().every((each) => certaintyOf(each) >= 1)).toBe(true);
  ratings.fit(field);

  const covered = ratings
    .competitors()
    .filter(({ version: { bot }, low, high }) => low <= elo(bot) && elo(bot) <= high);
  expect(covered.length).toBeGreaterThanOrEqual(35);
  expect(2 * gaps.length).toBeLessThan((field.length * ENOUGH_MATCHES) / 2);
  // Between two bots drawn at random, the mean gap is 342.
  expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(250);
});

test("a bot is slow by its own matches, and not by one slow opponent or a slow game", () => {
  const pace = new Pace();
  const times = [[50], [50, 30_000], [30_000], [60], [70]];
  times.forEach((own, bot) => own.forEach((ms) => pace.played(bot, ms)));
  expect([...pace.slowAmong([0, 1, 2, 3, 4])]).toEqual([2]);

  for (const bot of [5, 6]) pace.played(bot, 20_000);
  expect([...pace.slowAmong([2, 5, 6])]).toEqual([]);
});
