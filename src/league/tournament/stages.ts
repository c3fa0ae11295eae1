// A tournament's series, as far as its stored matches settle them.
import { seededRandom } from "../../core/determinism/random.ts";
import { seedOfMatch, seriesOf, seriesUnder, type PlanOf, type Series } from "../plan.ts";
import type { Ranking } from "../statistics/plackett-luce.ts";
import type { Store, StoredMatch } from "../store/store.ts";
import { Swiss } from "./swiss.ts";

export function stagesOf(plan: PlanOf<"tournament">, store: Store): Iterable<Series[]> {
  return plan.swiss === undefined ? [seriesOf(plan)] : swissRounds(plan, plan.swiss, store);
}

/** Each has seeds of its own. They end at the first that is not played out. */
function* swissRounds(
  plan: PlanOf<"tournament">,
  rounds: number,
  store: Store,
): Generator<Series[]> {
  const { config, rounds: seeds, seats = 2 } = plan;
  // By name, so that the order in which they were entered changes nothing.
  const names = plan.entrants.map(({ name }) => name).sort();
  // From a match's seed, which a published site shows even while it withholds the league's.
  const swiss = new Swiss(names.length, seats, seededRandom(seedOfMatch(plan, [], 0), "lots"));
  const rankings: Ranking[] = [];
  for (let round = 0; round < rounds; round++) {
    const tables = swiss.nextRound(rankings).map((table) => table.map((i) => names[i]));
    const [from, to] = [round * seeds, (round + 1) * seeds];
    const stage = seriesUnder(config, tables, { from, to });
    yield stage;
    for (const series of stage) {
      const played = [...store.wholeRounds(series, from, to)];
      if (played.length < seeds) return;
      for (const match of played.flat()) rankings.push(rankingOf(match, names));
    }
  }
}

export function rankingOf({ result, round }: StoredMatch, names: readonly string[]): Ranking {
  return {
    entrants: result.players.map(({ name }) => names.indexOf(name)),
    ranks: result.players.map(({ rank }) => rank ?? Infinity),
    seed: round,
  };
}
