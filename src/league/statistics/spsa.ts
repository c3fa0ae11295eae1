// Simultaneous perturbation stochastic approximation (Spall, 1992), on values from 0 to 1.
import { tidy } from "./intervals.ts";
import { clamp, sum } from "./pairs.ts";

/** Spall's exponents. They do not depend on a search's length, so a longer one extends a shorter. */
const DECAY = { stride: 0.602, radius: 0.101 };
const FIRST = { stride: 0.15, radius: 0.2 };
/** The stride shrinks as if this many steps had been taken already, and so slowly at first. */
const HEAD_START = 10;

export interface Trial {
  /** 1 or −1 for each value. */
  signs: readonly number[];
  /** How much better the values did when moved by `signs` than when moved against them. */
  gain: number;
}

export class Spsa {
  /** The values at the start, and after each step. */
  readonly path: number[][];
  private squaredGains = 0;
  private trials = 0;

  /** A value that is rounded needs a `leastRadius`, or both its probes would round alike. */
  constructor(
    start: readonly number[],
    private readonly leastRadius: readonly number[],
  ) {
    this.path = [[...start]];
  }

  get steps(): number {
    return this.path.length - 1;
  }

  /** The values to try: on the side that `signs` point to, or with −1 on the other. */
  probe(signs: readonly number[], side: 1 | -1): number[] {
    const radius = tidy(FIRST.radius / (this.steps + 1) ** DECAY.radius);
    return this.path[this.steps].map((value, i) =>
      clamp(value + side * signs[i] * Math.max(radius, this.leastRadius[i]), 0, 1),
    );
  }

  /** Gains count against their usual size, so that no game needs a stride of its own. */
  step(trials: readonly Trial[]): void {
    this.squaredGains += sum(trials.map(({ gain }) => gain * gain));
    this.trials += trials.length;
    const usualGain = Math.sqrt(this.squaredGains / this.trials) || 1;
    const stride = tidy(FIRST.stride / (1 + this.steps / HEAD_START) ** DECAY.stride);
    const next = this.path[this.steps].map((value, i) => {
      const slope = sum(trials.map(({ signs, gain }) => gain * signs[i])) / trials.length;
      return clamp(value + (stride * slope) / usualGain, 0, 1);
    });
    this.path.push(next);
  }

  /** The mean of the path's later half, which has less noise in it than its end. */
  best(): number[] {
    const later = this.path.slice(Math.floor(this.path.length / 2));
    return later[0].map((_, i) => sum(later.map((values) => values[i])) / later.length);
  }
}
