import * as z from "zod";
import { mapValues } from "../../../core/data.ts";
import type { Problem } from "../../../core/problems.ts";
import { quote, suggest } from "../../../core/wording.ts";
import { AGENT_COMPONENTS, COMPONENTS, type ForageBlueprint } from "../components/index.ts";
import type { SettingSpecs } from "../ecs/component.ts";
import { MAX_BLUEPRINTS, MAX_NAME_LENGTH } from "../limits.ts";

type Values = Record<string, unknown>;
type Key = readonly [component: string, setting: string];

/** A blueprint as the user wrote it, with its name. */
interface Layer {
  name: string;
  components: Partial<Record<string, Values>>;
}

/** Each takes the defaults of the components that it lists. */
const BUILT_IN = new Map([
  ["human", ["vitality", "metabolism", "motion", "rejuvenation", "intelligence", "wandering"]],
  ["bush", ["harvestable"]],
]);

/** Pairs of settings of which the first must be less than the second. */
const THRESHOLDS: readonly (readonly [Key, Key])[] = [
  [
    ["intelligence", "lowEnergy"],
    ["intelligence", "safeEnergy"],
  ],
  [
    ["intelligence", "safeEnergy"],
    ["vitality", "maxEnergy"],
  ],
];

/** For a component that is a store, the settings of its first content and of its capacity. */
const STORES = { vitality: ["energy", "maxEnergy"], harvestable: ["amount", "maxAmount"] };

const DEFAULTS = mapValues<{ settings: SettingSpecs }, Values>(COMPONENTS, ({ settings }) =>
  mapValues(settings, (setting) => setting.def.defaultValue),
);

/** Defaults come after `extends`, so the schema only notes them for editors. */
function writtenComponent({ settings }: { settings: SettingSpecs }): z.ZodType<Values | undefined> {
  const shape = mapValues(settings, (setting) =>
    z
      .optional(setting.unwrap())
      .meta({ default: setting.def.defaultValue, description: setting.description }),
  );
  return z.strictObject(shape).optional();
}

const blueprintSchema = z.strictObject({
  extends: z.string().optional().describe("Another blueprint to start from"),
  ...mapValues(COMPONENTS, writtenComponent),
});

export const blueprintsSchema = z
  .object(
    Object.fromEntries([...BUILT_IN.keys()].map((name) => [name, blueprintSchema.optional()])),
  )
  .catchall(blueprintSchema)
  .prefault({})
  .describe("Species and foods by name, merged key by key over the built-in human and bush");

type Written = z.output<typeof blueprintsSchema>;

/** Fills in every blueprint from its ancestors and the defaults, and lists what is wrong. */
export function resolveBlueprints(
  written: Written,
  problems: Problem[],
): Record<string, ForageBlueprint> {
  const names = [...new Set([...BUILT_IN.keys(), ...Object.keys(written)])];
  if (names.length > MAX_BLUEPRINTS) {
    const reason = `has ${names.length} entries. The limit is ${MAX_BLUEPRINTS}.`;
    problems.push({ path: ["blueprints"], reason });
    return Object.fromEntries(names.map((name) => [name, {}]));
  }
  return Object.fromEntries(
    names.map((name) => {
      const lineage = lineageOf(name, written, names, problems);
      const blueprint = flatten(lineage);
      problems.push(
        ...nameProblems(name),
        ...storeProblems(blueprint, lineage),
        ...thresholdProblems(blueprint, lineage),
        ...mixtureProblems(blueprint, lineage),
      );
      return [name, blueprint];
    }),
  );
}

/** The blueprint itself, then the one that it extends, and so on. */
function lineageOf(first: string, written: Written, names: string[], problems: Problem[]): Layer[] {
  const lineage: Layer[] = [];
  for (let name = first; ;) {
    const { extends: parent, ...own } = written[name] ?? {};
    const listed = Object.fromEntries(BUILT_IN.get(name)?.map((key) => [key, {}]) ?? []);
    lineage.push({ name, components: { ...listed, ...given(own) } as Layer["components"] });
    if (parent === undefined) return lineage;
    const seen = lineage.map((layer) => layer.name);
    if (!names.includes(parent)) {
      const others = names.filter((other) => other !== name);
      const reason = `cannot be ${quote(parent)}: there is no such blueprint. ${suggest(parent, others)}`;
      problems.push({ path: ["blueprints", name, "extends"], reason });
      return lineage;
    }
    if (seen.includes(parent)) {
      // Every member of a loop finds it, and the first of them reports it.
      if (parent === first && names.find((other) => seen.includes(other)) === first) {
        const reason = `makes a loop: ${[...seen, parent].join(" extends ")}. Remove one of the links.`;
        problems.push({ path: ["blueprints", first, "extends"], reason });
      }
      return lineage;
    }
    name = parent;
  }
}

function given(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
}

function flatten(lineage: readonly Layer[]): Record<string, Values> {
  const blueprint: Record<string, Values> = {};
  for (const [component, defaults] of Object.entries(DEFAULTS)) {
    const layers = lineage.flatMap<Values>(({ components }) => components[component] ?? []);
    if (layers.length === 0) continue;
    blueprint[component] = layers.reduceRight(
      (base, own) => ({ ...base, ...given(own) }),
      defaults,
    );
  }
  for (const [component, [content, capacity]] of Object.entries(STORES)) {
    // Whoever lowers only a capacity means a store that starts full.
    const store = blueprint[component];
    if (
      store &&
      lastWritten(lineage, [
        [component, content],
        [component, capacity],
      ])?.[3] === capacity
    ) {
      store[content] = Math.min(store[content] as number, store[capacity] as number);
    }
  }
  return blueprint;
}

/** The path of whichever of these keys the nearest blueprint of a lineage sets. */
function lastWritten(lineage: readonly Layer[], keys: readonly Key[]): string[] | undefined {
  for (const { name, components } of lineage) {
    const key = keys.find(([component, setting]) => components[component]?.[setting] !== undefined);
    if (key) return ["blueprints", name, ...key];
  }
  return undefined;
}

function nameProblems(name: string): Problem[] {
  if (name.length > 0 && name.length <= MAX_NAME_LENGTH) return [];
  const reason = `needs a name of 1 to ${MAX_NAME_LENGTH} characters.`;
  return [{ path: ["blueprints", name], reason }];
}

function storeProblems(blueprint: Record<string, Values>, lineage: readonly Layer[]): Problem[] {
  return Object.entries(STORES).flatMap(([component, [content, capacity]]) => {
    const store = blueprint[component] as Record<string, number> | undefined;
    if (!store || store[content] <= store[capacity]) return [];
    return {
      path: lastWritten(lineage, [[component, content]]) ?? [],
      reason: `must be at most ${capacity} (${store[capacity]}), not ${store[content]}. Lower it, or raise ${capacity}.`,
    };
  });
}

function thresholdProblems(
  blueprint: Record<string, Values>,
  lineage: readonly Layer[],
): Problem[] {
  return THRESHOLDS.flatMap((keys) => {
    const [low, high] = keys.map(
      ([component, key]) => blueprint[component]?.[key] as number | undefined,
    );
    if (low === undefined || high === undefined || low < high) return [];
    const [[, lowKey], [, highKey]] = keys;
    const path = lastWritten(lineage, keys) ?? [];
    const fault =
      path[3] === lowKey
        ? `must be less than ${highKey} (${high}), not ${low}.`
        : `must be more than ${lowKey} (${low}), not ${high}.`;
    return { path, reason: `${fault} The order is lowEnergy < safeEnergy < maxEnergy.` };
  });
}

function mixtureProblems(blueprint: Record<string, Values>, lineage: readonly Layer[]): Problem[] {
  const ofAgents = Object.keys(AGENT_COMPONENTS).filter((component) => component in blueprint);
  if (!("harvestable" in blueprint) || !("vitality" in blueprint || "motion" in blueprint))
    return [];
  const mixed = ["harvestable", ...ofAgents];
  return lineage.slice(0, 1).flatMap(({ name, components }) => {
    const added = mixed.filter((component) => component in components);
    const culprit = added.find((component) => !BUILT_IN.get(name)?.includes(component));
    if (added.length === 0) return [];
    return {
      path: ["blueprints", name, culprit ?? "extends"],
      reason:
        "makes this blueprint both a resource and an agent, but resources neither live nor move. " +
        "Keep harvestable apart from vitality and motion.",
    };
  });
}
