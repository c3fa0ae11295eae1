// Two ways for a briefing to give a blueprint's settings.
import type { ForageConfig } from "../config.ts";
import type { Engine } from "../engine/engine.ts";

export type DescribeBlueprint = (name: string, config: ForageConfig, engine: Engine) => string;

/** The briefing's own sections say what these components' settings mean. */
const EXPLAINED = [
  "vitality",
  "metabolism",
  "motion",
  "rejuvenation",
  "intelligence",
  "harvestable",
];

/** A row for every setting. */
export const blueprintTable: DescribeBlueprint = (name, { blueprints }, { components }) => {
  const rows = Object.entries<object>(blueprints[name]).flatMap(([component, values]) =>
    Object.entries(values).map(([key, value]) => {
      const meaning = components.get(component)?.settings[key].description ?? "";
      return `| ${component}.${key} | ${shown(value)} | ${meaning} |`;
    }),
  );
  return [`| ${name} | Value | Meaning |`, "| --- | --- | --- |", ...rows].join("\n");
};

/** A line for each component, since a model pays for every word in every turn. */
export const blueprintList: DescribeBlueprint = (name, { blueprints }, engine) => {
  const lines = Object.entries<object>(blueprints[name]).map(
    ([component, values]) => `- ${component}: ${listSettings(component, values, engine)}`,
  );
  return [`${name}:`, ...lines].join("\n");
};

function listSettings(component: string, values: object, { components, parts }: Engine): string {
  const added = new Map(
    parts.flatMap((part) => Object.entries(part.addedSettings?.[component] ?? {})),
  );
  const settings = Object.entries(values);
  // Settings that a later part adds change nothing while they all have their defaults.
  const isPlain = settings.every(
    ([key, value]) => !added.has(key) || value === added.get(key)?.parse(undefined),
  );
  const listed = settings.flatMap(([key, value]) => {
    if (added.has(key) && isPlain) return [];
    const isExplained = EXPLAINED.includes(component) && !added.has(key);
    const meaning = isExplained ? undefined : components.get(component)?.settings[key].description;
    return `${key} ${shown(value)}${meaning ? ` (${meaning})` : ""}`;
  });
  return listed.join(", ");
}

function shown(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
