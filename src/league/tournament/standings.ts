import { randomFrom } from "../../core/determinism/random.ts";
import type { PlanOf, Series } from "../plan.ts";
import type { Records } from "../reporter.ts";
import { sum } from "../statistics/pairs.ts";
import { rateByRank, type Ranking } from "../statistics/plackett-luce.ts";
import { rate, UNPLAYED, type OnStep, type Pairing, type Rating } from "../statistics/ratings.ts";
import type { StoredMatch } from "../store/store.ts";
import { halfPointsOf, MatchLog, type Summary } from "../summary.ts";
import { isRated, Scoreboard, type HeadToHead, type Tally } from "./scoreboard.ts";
import { rankingOf, stagesOf } from "./stages.ts";
import { matchesIn } from "./tables.ts";

export interface Standing extends Rating, Tally {
  /** From 1. Equal ratings share a rank, and an entrant with no rated match comes last. */
  rank: number;
  name: string;
}

export interface TournamentSummary extends Summary {
  schedule: "round-robin" | "gauntlet" | "swiss";
  /** The seeds that each table plays, once in each turn of its seats. For two, that is a pair. */
  pairs: number;
  seats: number;
  /** Of a Swiss tournament. */
  rounds?: number;
  /** Best first. */
  standings: Standing[];
  headToHead: HeadToHead[];
}

/** Takes all the matches of one series on one seed at a time, and then rates the entrants. */
interface Rater {
  seat?(series: Series): void;
  add(matches: StoredMatch[]): void;
  rate(onStep: OnStep): Promise<Rating[]> | Rating[];
}

export async function standingsOf(
  { game, plan, store }: Records<PlanOf<"tournament">>,
  onStep: OnStep,
): Promise<TournamentSummary> {
  const { seats = 2, swiss: rounds, gauntlet } = plan;
  const names = plan.entrants.map(({ name }) => name);
  const [log, board] = [new MatchLog(), new Scoreboard(plan)];
  const rater = seats === 2 && rounds === undefined ? byPairs(names, plan) : byRank(names);
  const allSeries = [...stagesOf(plan, store)].flat();
  let read = 0;
  for (const [series, wholeRounds] of store.wholeRoundsOfEach(allSeries)) {
    board.seat(series);
    rater.seat?.(series);
    for (const matches of wholeRounds) {
      rater.add(matches);
      for (const match of matches) for (const each of [log, board]) each.add(match);
    }
    // Reading the matches takes about as long as rating them.
    await onStep(Math.floor((50 * ++read) / allSeries.length), 100);
  }
  const ratings = await rater.rate((done, all) => onStep(50 + Math.floor((50 * done) / all), 100));
  const rows = names.map((name, i) => ({ name, ...ratings[i], ...board.tallyOf(name) }));
  const everyone = gauntlet ? "gauntlet" : "round-robin";
  return {
    ...log.summary(game, plan, log.matches === matchesIn(plan, names.length)),
    schedule: rounds === undefined ? everyone : "swiss",
    pairs: plan.rounds,
    seats,
    rounds,
    standings: ranked(rows),
    headToHead: board.headToHead(),
  };
}

/** Finds how one entrant did against another, if they met. */
export function meetingsIn({
  headToHead,
}: TournamentSummary): (name: string, opponent: string) => HeadToHead | undefined {
  const byNames = new Map(
    headToHead.map((each) => [JSON.stringify([each.name, each.opponent]), each]),
  );
  return (name, opponent) => byNames.get(JSON.stringify([name, opponent]));
}

function ranked(rows: Omit<Standing, "rank">[]): Standing[] {
  const merits = rows.map((row) => (isRated(row) ? row.rating : -Infinity));
  return rows
    .map((row, i) => ({ rank: 1 + merits.filter((merit) => merit > merits[i]).length, ...row }))
    .sort((a, b) => a.rank - b.rank || (a.name < b.name ? -1 : 1));
}

/** Where all pairings play the same seeds, those can be resampled. */
function byPairs(names: string[], plan: PlanOf<"tournament">): Rater {
  const pairings: Pairing[] = [];
  const withheld = plan.published?.withheld;
  const seed = withheld ? randomFrom(withheld.bootstrap) : plan.seed;
  return {
    seat({ players }) {
      const [a, b] = players.map((name) => names.indexOf(name));
      pairings.push({ a, b, halfPoints: new Int8Array(plan.rounds).fill(UNPLAYED) });
    },
    add(pair) {
      const { a, halfPoints } = pairings[pairings.length - 1];
      halfPoints[pair[0].round] = sum(pair.map(({ result }) => halfPointsOf(result, names[a])));
    },
    rate: (onStep) => rate(names.length, pairings, seed, onStep),
  };
}

function byRank(names: string[]): Rater {
  const rankings: Ranking[] = [];
  return {
    add: (matches) => void rankings.push(...matches.map((match) => rankingOf(match, names))),
    rate: () => rateByRank(names.length, rankings),
  };
}
