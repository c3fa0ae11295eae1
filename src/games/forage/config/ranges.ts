// The numbers of a blueprint by their keys, such as motion.walkSpeed, and the order that they keep.
import { valueAt } from "../../../core/data.ts";
import type { Trait } from "../components/ecology/heredity.ts";
import type { ForageBlueprint } from "../components/index.ts";
import type { Component, Ordering } from "../ecs/component.ts";

export function traitsOf({ heredity }: ForageBlueprint): Readonly<Record<string, Trait>> {
  return heredity?.traits ?? {};
}

/** NaN if the blueprint lacks the component, so that no comparison holds. */
export function numberAt(blueprint: ForageBlueprint, key: string): number {
  return Number(valueAt(blueprint, key.split(".")));
}

/** The least that any agent of a blueprint can have, be it a founder or an heir. */
export function lowest(blueprint: ForageBlueprint, key: string): number {
  return Math.min(numberAt(blueprint, key), traitsOf(blueprint)[key]?.min ?? Infinity);
}

export function highest(blueprint: ForageBlueprint, key: string): number {
  return Math.max(numberAt(blueprint, key), traitsOf(blueprint)[key]?.max ?? -Infinity);
}

/** That a store starts with no more than it can hold. */
export function storeOrderings({ name, store }: Component): Ordering[] {
  if (!store) return [];
  const advice = `Lower it, or raise ${store.capacity}.`;
  return [
    {
      lower: `${name}.${store.content}`,
      upper: `${name}.${store.capacity}`,
      orEqual: true,
      advice,
    },
  ];
}

export function breaks({ orEqual }: Ordering, low: number, high: number): boolean {
  return orEqual ? low > high : low >= high;
}

/** What is wrong with `blamed`, which is one of the two keys of a broken ordering. */
export function disorder(ordering: Ordering, blamed: string, low: number, high: number): string {
  const { lower, upper, orEqual, advice } = ordering;
  const fault =
    blamed === lower
      ? `${orEqual ? "at most" : "less than"} ${upper.split(".")[1]} (${high}), not ${low}`
      : `${orEqual ? "at least" : "more than"} ${lower.split(".")[1]} (${low}), not ${high}`;
  return `must be ${fault}. ${advice}`;
}
