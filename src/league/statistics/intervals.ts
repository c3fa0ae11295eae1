import { clamp } from "./pairs.ts";

/** A mean with its 95% interval. One value alone gives no interval for an unbounded figure. */
export interface Estimate {
  mean: number;
  low: number | null;
  high: number | null;
}

export const Z_95 = 1.96;

/**
 * Agresti and Coull's imaginary results, this many at each extreme. They keep a short or one-sided
 * record from passing for certainty.
 */
export const DOUBT = 2;

/** Student's t at 97.5%, for 1 to 4 degrees of freedom, where the series below is too coarse. */
const SMALL_T = [12.706, 4.303, 3.182, 2.776];

/** Takes one figure for each seed, and keeps none of them (Welford's method). */
export class Sample {
  private count = 0;
  private mean = 0;
  private squares = 0;

  add(value: number): void {
    const gap = value - this.mean;
    this.count += 1;
    this.mean += gap / this.count;
    this.squares += gap * (value - this.mean);
  }

  /** Student's interval, cut to the range that the figure can have. */
  estimate(least = -Infinity, most = Infinity): Estimate {
    const { count, mean, squares } = this;
    if (count < 2) return { mean: tidy(mean), low: null, high: null };
    const margin = studentT(count - 1) * Math.sqrt(squares / (count - 1) / count);
    const bounded = (value: number): number => tidy(clamp(value, least, most));
    return { mean: tidy(mean), low: bounded(mean - margin), high: bounded(mean + margin) };
  }

  /** For a share of matches, which is often 0 or 1 for every seed. */
  rate(): Estimate {
    const doubted = Object.assign(new Sample(), this);
    for (let i = 0; i < 2 * DOUBT; i++) doubted.add(i % 2);
    const margin = (Z_95 * Math.sqrt(doubted.squares)) / doubted.count;
    return {
      mean: tidy(this.mean),
      low: tidy(clamp(doubted.mean - margin, 0, this.mean)),
      high: tidy(clamp(doubted.mean + margin, this.mean, 1)),
    };
  }
}

/** Figures whose names are the game's own. */
export class Samples {
  private readonly byName = new Map<string, Sample>();

  add(name: string, value: number): void {
    const sample = this.byName.get(name) ?? new Sample();
    this.byName.set(name, sample);
    sample.add(value);
  }

  read(): Record<string, Estimate> {
    return Object.fromEntries([...this.byName].map(([name, sample]) => [name, sample.estimate()]));
  }
}

/** The Cornish-Fisher series, which is within 0.3% from five degrees of freedom up. */
export function studentT(freedom: number): number {
  return (
    SMALL_T[freedom - 1] ?? Z_95 + 2.3724 / freedom + 2.8227 / freedom ** 2 + 2.556 / freedom ** 3
  );
}

/** Drops the last digits, in which Node versions differ, so that results can be checked anywhere. */
export function tidy(value: number, decimals = 6): number {
  return Number(value.toFixed(decimals)) + 0;
}
