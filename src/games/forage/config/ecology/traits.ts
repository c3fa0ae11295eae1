// Fills in the heritable traits, and refuses bounds under which an invalid agent could be born.
import { mapValues } from "../../../../core/data.ts";
import { respell, suggest } from "../../../../core/wording.ts";
import type { Trait } from "../../components/ecology/heredity.ts";
import type { ForageBlueprint } from "../../components/index.ts";
import type { ForageConfig } from "../../config.ts";
import { numberLimits } from "../../ecs/component.ts";
import type { Components, Refuse } from "../extension.ts";
import { breaks, disorder, highest, lowest, storeOrderings, traitsOf } from "../ranges.ts";

type Limits = NonNullable<ReturnType<typeof numberLimits>>;

export function resolveTraits(
  config: ForageConfig,
  refuse: Refuse,
  components: Components,
): ForageConfig {
  const blueprints = mapValues(config.blueprints, (blueprint, name) => {
    if (!blueprint.heredity) return blueprint;
    const within: Refuse = (path, reason) =>
      refuse(["blueprints", name, "heredity", "traits", ...path], reason);
    const full = { ...blueprint, heredity: { traits: fullTraits(blueprint, components, within) } };
    checkOrderings(full, components, within);
    return full;
  });
  return { ...config, blueprints };
}

function fullTraits(
  blueprint: ForageBlueprint,
  components: Components,
  refuse: Refuse,
): Record<string, Trait> {
  const numbers = numbersIn(blueprint, components);
  const known = [...numbers.keys()];
  const traits: Record<string, Trait> = {};
  for (const [written, given] of Object.entries<Partial<Trait>>(traitsOf(blueprint))) {
    const key = respell(written, known) ?? written;
    const limits = numbers.get(key);
    if (!limits) {
      refuse([written], `is not a number in this blueprint. ${suggest(written, known)}`);
      continue;
    }
    const merged: Partial<Trait> = { ...traits[key], ...given };
    const { spread = NaN, min = limits.min, max = limits.max, upkeep = 0 } = merged;
    traits[key] = { spread, min, max, upkeep };
    checkTrait(traits[key], limits, (path, reason) => refuse([written, ...path], reason));
  }
  return traits;
}

function numbersIn(blueprint: ForageBlueprint, components: Components): Map<string, Limits> {
  return new Map(
    Object.keys(blueprint).flatMap((name) =>
      Object.entries(components.get(name)?.settings ?? {}).flatMap(([key, setting]) => {
        const limits = numberLimits(setting);
        return limits ? [[`${name}.${key}`, limits] as const] : [];
      }),
    ),
  );
}

function checkTrait({ spread, min, max, upkeep }: Trait, limits: Limits, refuse: Refuse): void {
  const own = "which is the limit of the key itself";
  if (Number.isNaN(spread))
    refuse(["spread"], "is missing. Give the most by which a child differs from its parent.");
  if (min < limits.min) refuse(["min"], `must be at least ${limits.min}, ${own}, not ${min}.`);
  if (max > limits.max) refuse(["max"], `must be at most ${limits.max}, ${own}, not ${max}.`);
  if (min > max) refuse(["min"], `must be at most max (${max}), not ${min}.`);
  if (upkeep > 0 && min < 0)
    refuse(["min"], `must be at least 0, not ${min}, or the trait's upkeep would make energy.`);
}

function checkOrderings(blueprint: ForageBlueprint, components: Components, refuse: Refuse): void {
  const orderings = [...components.values()].flatMap((component) => [
    ...storeOrderings(component),
    ...(component.orderings ?? []),
  ]);
  const traits = traitsOf(blueprint);
  for (const ordering of orderings) {
    const { lower, upper } = ordering;
    const low = highest(blueprint, lower);
    const high = lowest(blueprint, upper);
    if (!breaks(ordering, low, high)) continue;
    const [blamed, bound] = traits[lower]?.max === low ? [lower, "max"] : [upper, "min"];
    refuse([blamed, bound], disorder(ordering, blamed, low, high));
  }
}
