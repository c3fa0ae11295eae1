import * as z from "zod";
import { isRecord, mergedAt } from "../../../../core/data.ts";
import { amount } from "../../../../core/schema/settings.ts";
import { defineComponent } from "../../ecs/component.ts";

export interface Trait {
  spread: number;
  min: number;
  max: number;
  upkeep: number;
}

/** The keys of a trait that are rates, which a change may set. */
export const TRAIT_RATES = {
  spread: amount(0, "The most by which a child differs from its parent"),
  upkeep: amount(0, "Energy burnt in a tick for each unit of the trait"),
};

// Any may be left to a blueprint that this one extends, so the defaults are filled in later.
const traitSchema = z
  .strictObject({
    spread: TRAIT_RATES.spread.unwrap().describe(TRAIT_RATES.spread.description ?? ""),
    min: z.number().describe("The least that it can be; the key's own limit if left out"),
    max: z.number().describe("The most that it can be; the key's own limit if left out"),
    upkeep: TRAIT_RATES.upkeep.unwrap().describe(TRAIT_RATES.upkeep.description ?? ""),
  })
  .partial();

/** `--set` parts a path at every dot, so it gives motion.walkSpeed as two levels. */
function withDottedKeys(written: unknown): unknown {
  if (!isRecord(written)) return written;
  const entries = Object.entries(written).flatMap(([key, value]): [string, unknown][] => {
    const inner = isRecord(value) && !key.includes(".") ? Object.entries(value) : [];
    if (inner.length === 0 || !inner.every(([, trait]) => isRecord(trait))) return [[key, value]];
    return inner.map(([setting, trait]) => [`${key}.${setting}`, trait]);
  });
  return entries.reduce<unknown>((traits, [key, trait]) => mergedAt(traits, [key], trait), {});
}

const traitsSchema = z.preprocess(withDottedKeys, z.record(z.string(), traitSchema));

export const heredity = defineComponent({
  name: "heredity",
  settings: {
    traits: (traitsSchema as z.ZodType<Record<string, Trait>>)
      .default({})
      .describe("The numbers of this blueprint that children inherit, by component.key"),
  },
});
