import type { Census } from "../core/contract.ts";
import type { World } from "../core/world.ts";

export type Figures = Census["total"];

/** A game that takes no census still has its energy. */
export function censusOf(world: World): Census {
  const census = world.census();
  if (Object.keys(census.total).length + Object.keys(census.groups).length > 0) return census;
  const energy = world.ledger().reduce((sum, { closing }) => sum + closing, 0);
  return { ...census, total: { energy } };
}

/** The figures by species, or as one group where the game has none. */
export function groupsOf({ total, groups }: Census): [name: string, figures: Figures][] {
  return Object.keys(groups).length > 0 ? Object.entries(groups) : [["all", total]];
}

/** The figures under one dotted name, such as `deaths`, without that name. */
export function figuresUnder(figures: Figures, family: string): Figures {
  const members = Object.entries(figures).filter(([key]) => key.startsWith(`${family}.`));
  return Object.fromEntries(members.map(([key, value]) => [key.slice(family.length + 1), value]));
}

export interface Spread {
  mean: number;
  sd: number;
}

/** From `traits.<key>.mean` and `traits.<key>.sd`, where the key has dots of its own. */
export function traitsOf(figures: Figures): Record<string, Spread> {
  const traits = figuresUnder(figures, "traits");
  const keys = Object.keys(traits).flatMap((name) => /^(.+)\.mean$/.exec(name)?.[1] ?? []);
  return Object.fromEntries(
    keys.map((key) => [key, { mean: traits[`${key}.mean`], sd: traits[`${key}.sd`] }]),
  );
}

/** `meanEnergy` as "Mean energy", and `deaths.starved` as "Deaths: starved". */
export function titleOf(key: string): string {
  const words = key
    .replace(".", ": ")
    .replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
