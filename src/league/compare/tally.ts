import type { Game } from "../../core/game.ts";
import type { MatchResult } from "../../replay/format.ts";
import { seriesOf, type PlanOf, type Series } from "../plan.ts";
import { estimateElo } from "../statistics/elo.ts";
import { tidy } from "../statistics/intervals.ts";
import {
  boundsOf,
  logLikelihoodRatio,
  verdictAt,
  type SequentialTest,
  type TestVerdict,
} from "../statistics/sequential-test.ts";
import type { Store, StoredMatch } from "../store/store.ts";
import { halfPointsOf, MatchLog, type Summary } from "../summary.ts";

/** Where a comparison stands. Every figure is from the new player's side. */
export interface Evidence {
  verdict: TestVerdict;
  pairs: number;
  /** Pairs with two losses, a loss and a draw, an even score, a win and a draw, and two wins. */
  counts: number[];
  llr: number;
  /** The ratios at which the test stops. */
  bounds: { lower: number; upper: number };
  elo: number;
  /** Half the width of the Elo's 95% interval. */
  error: number;
}

export interface Loss {
  result: MatchResult;
  replay?: string;
}

export interface CompareSummary extends Summary, Evidence {
  test: SequentialTest;
  wins: number;
  draws: number;
  losses: number;
  /** A forfeit if there is one, or else the loss by the most points. */
  worstLoss: Loss | null;
}

/** Counts pairs in the order of their seeds, up to the verdict, however they were played. */
export class Tally {
  private readonly series: Series;
  private readonly log = new MatchLog();
  private readonly counts = [0, 0, 0, 0, 0];
  private readonly byHalfPoints = [0, 0, 0];
  private pairs = 0;
  private llr = 0;
  private worst: StoredMatch | undefined;

  constructor(
    private readonly plan: PlanOf<"compare">,
    private readonly store: Store,
  ) {
    [this.series] = seriesOf(plan);
  }

  /** Takes in the pairs that have been stored since, up to the first gap. */
  catchUp(): this {
    for (const pair of this.store.unbrokenRounds(this.series, this.pairs, this.plan.rounds)) {
      if (this.verdict() !== "inconclusive") break;
      this.add(pair);
    }
    return this;
  }

  evidence(): Evidence {
    const { lower, upper } = boundsOf(this.plan.test);
    const { elo, error } = estimateElo(this.counts);
    return {
      verdict: this.verdict(),
      pairs: this.pairs,
      counts: [...this.counts],
      llr: tidy(this.llr),
      bounds: { lower: tidy(lower), upper: tidy(upper) },
      elo: tidy(elo),
      error: tidy(error),
    };
  }

  summary(game: Game): CompareSummary {
    const { plan, worst } = this;
    const [losses, draws, wins] = this.byHalfPoints;
    const complete = this.verdict() !== "inconclusive" || this.pairs === plan.rounds;
    return {
      ...this.log.summary(game, plan, complete),
      ...this.evidence(),
      test: plan.test,
      wins,
      draws,
      losses,
      worstLoss: worst ? { result: worst.result, replay: worst.replay } : null,
    };
  }

  private verdict(): TestVerdict {
    return verdictAt(this.llr, this.plan.test);
  }

  private add(pair: StoredMatch[]): void {
    let total = 0;
    for (const match of pair) {
      const halfPoints = halfPointsOf(match.result, this.series.players[0]);
      this.log.add(match);
      this.byHalfPoints[halfPoints] += 1;
      total += halfPoints;
      if (halfPoints === 0 && (!this.worst || isWorse(match.result, this.worst.result)))
        this.worst = match;
    }
    this.counts[total] += 1;
    this.pairs += 1;
    this.llr = logLikelihoodRatio(this.counts, this.plan.test);
  }
}

function isWorse(loss: MatchResult, other: MatchResult): boolean {
  const forfeits = ({ reason }: MatchResult): number => Number(reason === "forfeit");
  const margin = ({ players: [a, b] }: MatchResult): number => Math.abs(a.score - b.score);
  const lead = forfeits(loss) - forfeits(other) || margin(loss) - margin(other);
  return (lead || other.turns - loss.turns) > 0;
}
