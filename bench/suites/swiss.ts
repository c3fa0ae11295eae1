// How many matches a Swiss tournament needs to find the top ten of a round robin. The matches are
// made up from known ratings, so the figures are the same on every machine.
import { seededRandom, type Random } from "../../src/core/determinism/random.ts";
import { normal } from "../../src/league/statistics/made-up-matches.test-kit.ts";
import { ratingsByRank, type Ranking } from "../../src/league/statistics/plackett-luce.ts";
import { Swiss } from "../../src/league/tournament/swiss.ts";
import { roundRobinTables } from "../../src/league/tournament/tables.ts";
import { report } from "../measure.ts";

const [ENTRANTS, SPREAD_ELO, FIELDS] = [100, 200, 20];

interface Schedule {
  /** A round robin, if left out. */
  swiss?: number;
  pairs: number;
}

const REFERENCE: Schedule = { pairs: 20 };
const SCHEDULES: Schedule[] = [
  { swiss: 7, pairs: 1 },
  { swiss: 10, pairs: 2 },
  { swiss: 10, pairs: 5 },
  { swiss: 10, pairs: 20 },
  { swiss: 20, pairs: 20 },
  { pairs: 1 },
  { pairs: 2 },
  REFERENCE,
];

function play(entrants: number[], matches: number, elo: number[], random: Random): Ranking[] {
  const chance = 1 / (1 + 10 ** ((elo[entrants[1]] - elo[entrants[0]]) / 400));
  let wins = 0;
  for (let i = 0; i < matches; i++) if (random() < chance) wins += 1;
  return [
    { entrants, ranks: [1, 2], seed: 0, times: wins },
    { entrants, ranks: [2, 1], seed: 0, times: matches - wins },
  ];
}

function topTen({ swiss: rounds, pairs }: Schedule, elo: number[], random: Random): number[] {
  const swiss = new Swiss(ENTRANTS, 2, random);
  const rankings: Ranking[] = [];
  for (let round = 0; round < (rounds ?? 1); round++)
    for (const table of rounds ? swiss.nextRound(rankings) : roundRobinTables(ENTRANTS, 2))
      rankings.push(...play(table, 2 * pairs, elo, random));
  const ratings = ratingsByRank(ENTRANTS, rankings);
  return [...ratings.keys()].sort((a, b) => ratings[b] - ratings[a]).slice(0, 10);
}

const found = SCHEDULES.map(() => 0);
for (let field = 0; field < FIELDS; field++) {
  const random = seededRandom(field);
  const elo = Array.from({ length: ENTRANTS }, () => SPREAD_ELO * normal(random));
  const reference = topTen(REFERENCE, elo, random);
  for (const [i, schedule] of SCHEDULES.entries())
    found[i] += topTen(schedule, elo, random).filter((own) => reference.includes(own)).length;
}
for (const [i, { swiss, pairs }] of SCHEDULES.entries()) {
  const matches = (ENTRANTS * (swiss ?? ENTRANTS - 1) * pairs).toLocaleString("en");
  const name = `${swiss ? `--swiss ${swiss}` : "round robin"} --pairs ${pairs}, ${matches} matches`;
  report(name, found[i] / FIELDS, "of the top ten");
}
