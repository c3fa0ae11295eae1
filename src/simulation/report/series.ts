import type { Census } from "../../core/contract.ts";
import type { World } from "../../core/world.ts";
import { censusOf } from "../../match/census.ts";

const MOST_SAMPLES = 1200;

export interface Sample extends Census {
  tick: number;
}

/** Censuses at even steps. Whenever it is full it drops every other one, and doubles the step. */
export class Series {
  samples: Sample[] = [];
  private stepTicks = 1;

  watch(world: World, tick: number): void {
    if (tick % this.stepTicks !== 0) return;
    this.samples.push({ ...structuredClone(censusOf(world)), tick });
    if (this.samples.length <= MOST_SAMPLES) return;
    this.stepTicks *= 2;
    this.samples = this.samples.filter((sample) => sample.tick % this.stepTicks === 0);
  }

  finish(world: World, tick: number): void {
    if (this.samples.at(-1)?.tick !== tick) this.samples.push({ ...censusOf(world), tick });
  }
}
