// The figures of simulations over their seeds: of the whole world, and of each species.
import { mapValues } from "../../core/data.ts";
import type { Population, Survey } from "../play/survey.ts";
import { Sample, Samples, type Estimate } from "../statistics/intervals.ts";

export interface PopulationFigures {
  /** The share alive at the end, of all that ever lived. */
  survival?: Estimate;
  /** The share of the seeds in which none was left. */
  extinction?: Estimate;
  /** The game's whole census at the end. */
  census: Record<string, Estimate>;
  /** The flows of energy by cause, negative when spent. */
  ledger: Record<string, Estimate>;
}

export interface WorldFigures extends PopulationFigures {
  species?: Record<string, PopulationFigures>;
}

export function isTrait(figure: string): boolean {
  return /^traits\..+\.(mean|sd)$/.test(figure);
}

/** A census gives 0 for a mean over nobody, which would pass for a trait that has fallen. */
export function isOfNobody(figure: string, alive: number | null | undefined): boolean {
  return alive === 0 && (isTrait(figure) || /^mean[A-Z]/.test(figure));
}

export class WorldSample {
  // The whole world's other means count every seed, as they always have.
  private readonly whole = new PopulationSample((figure, alive) => alive === 0 && isTrait(figure));
  private readonly species = new Map<string, PopulationSample>();
  private knowsSpecies = true;

  add(survey: Survey): void {
    this.whole.add(survey);
    this.knowsSpecies &&= survey.species !== undefined;
    for (const [name, population] of Object.entries(survey.species ?? {})) {
      const sample = this.species.get(name) ?? new PopulationSample(isOfNobody);
      this.species.set(name, sample);
      sample.add(population);
    }
  }

  read(): WorldFigures {
    const species = mapValues(Object.fromEntries(this.species), (sample) => sample.read());
    return { ...this.whole.read(), ...(this.knowsSpecies && { species }) };
  }
}

class PopulationSample {
  private readonly census = new Samples();
  private readonly ledger = new Samples();
  private shares: { survival: Sample; extinction: Sample } | undefined;

  constructor(private readonly isLeftOut: typeof isOfNobody) {}

  add({ census, ledger }: Population): void {
    const { alive, dead } = census;
    for (const [figure, value] of Object.entries(census))
      if (!this.isLeftOut(figure, alive)) this.census.add(figure, value);
    for (const [cause, flow] of Object.entries(ledger)) this.ledger.add(cause, flow);
    if (!(alive + dead > 0)) return;
    this.shares ??= { survival: new Sample(), extinction: new Sample() };
    this.shares.survival.add(alive / (alive + dead));
    this.shares.extinction.add(Number(alive === 0));
  }

  read(): PopulationFigures {
    return {
      survival: this.shares?.survival.estimate(0, 1),
      extinction: this.shares?.extinction.rate(),
      census: this.census.read(),
      ledger: this.ledger.read(),
    };
  }
}
