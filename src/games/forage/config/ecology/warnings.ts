// What a scenario may say, but is unlikely to mean.
import type { Path } from "../../../../core/data.ts";
import type { Problem } from "../../../../core/schema/problems.ts";
import { figure, plural } from "../../../../core/wording.ts";
import type { ForageBlueprint } from "../../components/index.ts";
import type { ForageConfig } from "../../config.ts";
import { highest, numberAt, traitsOf } from "../ranges.ts";

type Doubt = [path: Path, reason: string];

export function ecologyWarnings(config: ForageConfig): Problem[] {
  const present = [...new Set(config.populations.map(({ blueprint }) => blueprint))];
  const ofBlueprints = present.flatMap((name) => {
    const blueprint = config.blueprints[name];
    const doubts = [
      ...unreachableBreeding(blueprint, config, present),
      ...idleParts(blueprint, config),
      ...oversizedRecipes(blueprint, config),
      ...strayFounders(blueprint),
    ];
    return doubts.map(([path, reason]) => ({ path: ["blueprints", name, ...path], reason }));
  });
  return [...ofBlueprints, ...endlessWinter(config), ...idleChanges(config, present)];
}

function endlessWinter({ climate, changes = [] }: ForageConfig): Problem[] {
  const isChanged = changes.some(({ set }) =>
    Object.keys(set).some((key) => key.startsWith("climate.")),
  );
  if (!climate || climate.growsAboveDegrees === null || isChanged) return [];
  const warmest = climate.temperature.mean + Math.abs(climate.temperature.amplitude);
  if (warmest > climate.growsAboveDegrees) return [];
  const reason = `is ${climate.growsAboveDegrees}, and it is never warmer than ${figure(warmest)} degrees, so no food regrows.`;
  return [{ path: ["climate", "growsAboveDegrees"], reason }];
}

function unreachableBreeding(
  blueprint: ForageBlueprint,
  config: ForageConfig,
  present: string[],
): Doubt[] {
  const { breeding, intelligence } = blueprint;
  if (!breeding || !intelligence) return [];
  const { safeEnergy } = intelligence;
  const meal = Math.max(0, ...mealsOf(blueprint, config, present));
  if (meal === 0 || breeding.atEnergy <= safeEnergy + meal) return [];
  const reason =
    `is ${breeding.atEnergy}, which no meal can reach: agents stop eating above safeEnergy ` +
    `(${safeEnergy}), and the largest meal is ${figure(meal)}. Lower atEnergy, or raise safeEnergy.`;
  return [[["breeding", "atEnergy"], reason]];
}

/** The most energy in one unit of each thing that it eats. */
function mealsOf(eater: ForageBlueprint, config: ForageConfig, present: string[]): number[] {
  const { blueprints, recipes = {} } = config;
  const eats = eater.intelligence?.eats;
  const fresh = present
    .filter((name) => eats?.includes(name) ?? blueprints[name].harvestable)
    .map((name) => {
      const { harvestable, vitality, fat } = blueprints[name];
      const flesh = (vitality?.maxEnergy ?? 0) + (fat?.capacity ?? 0);
      return harvestable?.energyValue ?? flesh * (eater.hunting?.efficiency ?? 0);
    });
  const energyOf = (food: string): number =>
    Object.hasOwn(recipes, food)
      ? recipes[food].yield *
        Object.entries(recipes[food].from).reduce(
          (sum, [of, units]) => sum + units * energyOf(of),
          0,
        )
      : (blueprints[food].harvestable?.energyValue ?? 0);
  return [...fresh, ...(eater.cooking?.recipes ?? []).map(energyOf)];
}

function idleParts(blueprint: ForageBlueprint, { blueprints }: ForageConfig): Doubt[] {
  const { hunting, intelligence, heredity, breeding, fleeing, motion } = blueprint;
  const doubts: Doubt[] = [];
  if (hunting && !intelligence?.eats?.some((name) => blueprints[name].vitality))
    doubts.push([["hunting"], "has no prey. List the agents that it takes in intelligence.eats."]);
  if (heredity && !breeding)
    doubts.push([["heredity"], "has no children to pass its traits to. Add breeding: {}."]);
  if (fleeing && !motion) doubts.push([["fleeing"], "cannot run without motion. Add motion: {}."]);
  return doubts;
}

function oversizedRecipes(blueprint: ForageBlueprint, { recipes = {} }: ForageConfig): Doubt[] {
  const capacity = Math.round(highest(blueprint, "inventory.capacity"));
  return (blueprint.cooking?.recipes ?? []).flatMap((name, index): Doubt[] => {
    const units = Object.values(recipes[name].from).reduce((sum, count) => sum + count, 0);
    if (units <= capacity) return [];
    const reason = `is never cooked: ${name} takes ${plural(units, "unit")}, and the inventory holds ${capacity}.`;
    return [[["cooking", "recipes", index], reason]];
  });
}

function strayFounders(blueprint: ForageBlueprint): Doubt[] {
  return Object.entries(traitsOf(blueprint)).flatMap(([key, { min, max }]): Doubt[] => {
    const value = numberAt(blueprint, key);
    if (value >= min && value <= max) return [];
    const reason = `holds children between ${min} and ${max}, but the founders have ${value}.`;
    return [[["heredity", "traits", key], reason]];
  });
}

function idleChanges({ changes = [], blueprints }: ForageConfig, present: string[]): Problem[] {
  const absent = Object.keys(blueprints).filter((name) => !present.includes(name));
  return changes.flatMap(({ set }, index) =>
    Object.keys(set).flatMap((key) => {
      const name = absent.find((each) => key.startsWith(`blueprints.${each}.`));
      if (name === undefined) return [];
      const reason = `changes nothing: no population is of ${name}, and a change does not pass to the blueprints that extend it.`;
      return { path: ["changes", index, "set", key], reason };
    }),
  );
}
