import type { Random } from "../../core/determinism/random.ts";
import type { Ranking } from "./plackett-luce.ts";
import { ELO_PER_STRENGTH } from "./ratings.ts";

export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** A match under the Plackett-Luce model, which is each rating plus Gumbel's noise. */
export function madeUpMatch(
  entrants: readonly number[],
  elo: readonly number[],
  seed: number,
  random: Random,
): Ranking {
  const forms = entrants.map((i) => elo[i] / ELO_PER_STRENGTH - Math.log(-Math.log(random())));
  return { entrants, ranks: forms.map((own) => forms.filter((form) => form >= own).length), seed };
}
