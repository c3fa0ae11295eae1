import { seededRandom } from "../../core/determinism/random.ts";
import { seriesUnder, variantOf, type PlanOf, type Series, type Variant } from "../plan.ts";
import { sum } from "../statistics/pairs.ts";
import { Spsa } from "../statistics/spsa.ts";
import type { Store, StoredMatch } from "../store/store.ts";
import { halfPointsOf } from "../summary.ts";
import { placeOf, startOf, valueAt } from "./ranges.ts";

/** No search has this many rounds, so the final test's seeds are fresh. */
const FIRST_TEST_ROUND = 1_000_000_000;
/** In half points. Where two sides do equally well, the game's own score leans a little. */
const TIE_BREAK = 0.5;
/** In steps of a parameter. Above a half, so that the two sides of a trial never round alike. */
const LEAST_RADIUS = 0.6;

export type Values = Record<string, number>;

export interface FinalTest {
  /** The best values against the starting ones. */
  direct: Series;
  /** For each opponent that has a round. */
  against: { name: string; start: Series; best: Series }[];
}

/** What a tuning plays. All of it follows from its plan and its stored matches, step by step. */
export class Search {
  /** Trials in which the two sides fared differently. */
  tellingTrials = 0;
  readonly start: Values;
  private readonly spsa: Spsa;
  private readonly opponents: string[];

  constructor(
    private readonly plan: PlanOf<"tune">,
    private readonly store: Store,
  ) {
    const { ranges, entrants } = plan;
    const start = ranges.map((range) => startOf(range, entrants[0].params));
    this.start = Object.fromEntries(ranges.map(({ name }, i) => [name, start[i]]));
    this.opponents = entrants.slice(1).map(({ name }) => name);
    this.spsa = new Spsa(
      ranges.map((range, i) => placeOf(range, start[i])),
      ranges.map(({ from, to, step }) => (LEAST_RADIUS * step) / (to - from)),
    );
  }

  get steps(): number {
    return this.spsa.steps;
  }

  best(): Values {
    return this.steps === 0 ? this.start : this.valuesAt(this.spsa.best());
  }

  valuesAfter(steps: number): Values {
    return steps === 0 ? this.start : this.valuesAt(this.spsa.path[steps]);
  }

  /** Gives each step's series, and then the final test's. It ends at a step that is not all stored. */
  *stages(): Generator<Series[]> {
    const { steps, trials: count } = this.plan.budget;
    while (this.steps < steps) {
      const trials = Array.from({ length: count }, (_, i) => this.trialIn(this.steps * count + i));
      yield trials.flatMap(({ sides }) => sides);
      const gains = trials.flatMap(({ signs, sides }) =>
        this.gainOf(sides).map((gain) => ({ signs, gain })),
      );
      if (gains.length < count) return;
      this.tellingTrials += gains.filter(({ gain }) => gain !== 0).length;
      this.spsa.step(gains);
    }
    const { direct, against } = this.finalTest();
    yield [direct, ...against.flatMap(({ start, best }) => [start, best])];
  }

  finalTest(): FinalTest {
    const { testRounds } = this.plan.budget;
    const [start, best] = [this.variant(this.start, "start"), this.variant(this.best(), "best")];
    const shareBegins = (i: number): number =>
      FIRST_TEST_ROUND + Math.ceil((i * testRounds) / this.opponents.length);
    const against = this.opponents.flatMap((name, i) => {
      const rounds = { from: shareBegins(i), to: shareBegins(i + 1) };
      if (rounds.from === rounds.to) return [];
      return {
        name,
        start: this.series([start, name], rounds),
        best: this.series([best, name], rounds),
      };
    });
    const rounds = { from: FIRST_TEST_ROUND, to: FIRST_TEST_ROUND + testRounds };
    return { direct: this.series([best, start], rounds), against };
  }

  pairsOf(series: Series): StoredMatch[][] {
    return [...this.store.wholeRounds(series, series.rounds.from, series.rounds.to)];
  }

  /** Both sides play the same seed against the same opponent, so most of their luck cancels. */
  private trialIn(round: number): { signs: number[]; sides: Series[] } {
    const random = seededRandom(this.plan.seed, `trial ${round}`);
    const signs = this.plan.ranges.map(() => (random() < 0.5 ? 1 : -1));
    const opponent = this.opponents[round % this.opponents.length];
    const sides = ([1, -1] as const).map((side) => {
      const variant = this.variant(this.valuesAt(this.spsa.probe(signs, side)));
      return this.series([variant, opponent], { from: round, to: round + 1 });
    });
    return { signs, sides };
  }

  /** Nothing until both sides have played. */
  private gainOf(sides: Series[]): number[] {
    const played = sides.flatMap((side) =>
      this.pairsOf(side).map((pair) => recordOf(pair, side.players[0])),
    );
    if (played.length < 2) return [];
    const [along, against] = played;
    return [
      along.halfPoints - against.halfPoints || TIE_BREAK * Math.sign(along.margin - against.margin),
    ];
  }

  private series(players: (Variant | string)[], rounds: Series["rounds"]): Series {
    return seriesUnder(this.plan.config, [players], rounds)[0];
  }

  private variant(values: Values, role?: string): Variant {
    return variantOf(this.plan.entrants[0].name, values, role);
  }

  private valuesAt(places: readonly number[]): Values {
    return Object.fromEntries(
      this.plan.ranges.map((range, i) => [range.name, valueAt(range, places[i])]),
    );
  }
}

function recordOf(pair: StoredMatch[], name: string): { halfPoints: number; margin: number } {
  const scores = pair.flatMap(({ result }) => result.players);
  return {
    halfPoints: sum(pair.map(({ result }) => halfPointsOf(result, name))),
    margin: sum(scores.map((player) => (player.name === name ? player.score : -player.score))),
  };
}
