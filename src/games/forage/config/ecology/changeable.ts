// The keys that may be set in mid-run.
import type * as z from "zod";
import { valueAt, type Path } from "../../../../core/data.ts";
import { TRAIT_RATES } from "../../components/ecology/heredity.ts";
import type { ForageBlueprint } from "../../components/index.ts";
import type { ForageConfig } from "../../config.ts";
import { numberLimits, type SettingSpecs } from "../../ecs/component.ts";
import type { Components } from "../extension.ts";
import { traitsOf } from "../ranges.ts";
import {
  ADDED_WORLD_KEYS,
  GROWTH_KEYS,
  RECIPE_KEYS,
  TEMPERATURE_KEYS,
  WEATHER_KEYS,
} from "./keys.ts";

export interface Changeable {
  path: Path;
  setting: z.ZodDefault;
  /** Why it cannot be set after all. */
  objection?: string;
}

export interface ChangeableNumber {
  key: string;
  value: number;
  min: number;
  max: number;
  whole: boolean;
  description: string;
}

/** Each setting that a change could name, by its whole key. */
export function changeables(config: ForageConfig, components: Components): Map<string, Changeable> {
  const { blueprints, recipes = {}, climate } = config;
  const all = [
    ...Object.entries(blueprints).flatMap(([name, each]) => inBlueprint(name, each, components)),
    ...Object.keys(recipes).flatMap((name) => under(["recipes", name], RECIPE_KEYS)),
    ...under(["climate", "temperature"], TEMPERATURE_KEYS),
    ...under(["climate"], GROWTH_KEYS),
    ...Object.keys(climate?.weather ?? {}).flatMap((name) =>
      under(["climate", "weather", name], WEATHER_KEYS),
    ),
    ...under(["world"], ADDED_WORLD_KEYS),
  ];
  return new Map(all.map((changeable) => [changeable.path.join("."), changeable]));
}

/** The numbers that a change may set, with the limits that each has by itself. */
export function changeableNumbers(
  config: ForageConfig,
  components: Components,
): ChangeableNumber[] {
  if (!config.changes) return [];
  return [...changeables(config, components)].flatMap(([key, { path, setting, objection }]) => {
    const value = valueAt(config, path);
    const limits = numberLimits(setting);
    if (objection !== undefined || typeof value !== "number" || !limits) return [];
    return { key, value, ...limits, description: setting.description ?? "" };
  });
}

function under(parent: Path, settings: SettingSpecs): Changeable[] {
  return Object.entries(settings).map(([key, setting]) => ({ path: [...parent, key], setting }));
}

function inBlueprint(
  name: string,
  blueprint: ForageBlueprint,
  components: Components,
): Changeable[] {
  const traits = traitsOf(blueprint);
  const own = [...components.values()]
    .filter((component) => component.name in blueprint)
    .flatMap(({ name: component, settings, startsFrom = {} }) =>
      Object.entries(settings).map(([key, setting]): Changeable => {
        const changeable = { path: ["blueprints", name, component, key], setting };
        if (`${component}.${key}` in traits)
          return { ...changeable, objection: "it is heritable, so each agent has its own" };
        if (Object.values(startsFrom).includes(key))
          return { ...changeable, objection: "it only says what there is at the start" };
        if (["eats", "recipes", "traits"].includes(key))
          return { ...changeable, objection: "it is not a rate or a threshold" };
        return changeable;
      }),
    );
  const rates = Object.keys(traits).flatMap((key) =>
    under(["blueprints", name, "heredity", "traits", key], TRAIT_RATES),
  );
  return [...own, ...rates];
}
