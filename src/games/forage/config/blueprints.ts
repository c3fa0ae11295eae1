import * as z from "zod";
import { mapValues } from "../../../core/data.ts";
import type { Problem } from "../../../core/schema/problems.ts";
import { COMPONENTS, type ForageBlueprint } from "../components/index.ts";
import type { Component } from "../ecs/component.ts";
import { MAX_BLUEPRINTS } from "../limits.ts";
import {
  blueprintProblems,
  nameProblems,
  numberAt,
  STORES,
  type Filled,
} from "./blueprint-checks.ts";
import {
  BUILT_IN,
  given,
  lastWritten,
  lineageOf,
  namesIn,
  type Lineage,
  type Values,
  type WrittenBlueprints,
} from "./lineage.ts";

const DEFAULTS = mapValues(COMPONENTS, ({ settings }: Pick<Component, "settings">) =>
  mapValues(settings, (setting) => setting.def.defaultValue),
);

/** Defaults are filled in after `extends`, so the schema only notes them for editors. */
function componentSchema({ settings }: Pick<Component, "settings">): z.ZodType<Values | undefined> {
  const shape = mapValues(settings, ({ def, description }) =>
    z.optional(def.innerType).meta({ default: def.defaultValue, description }),
  );
  return z.strictObject(shape).optional();
}

const blueprintSchema = z.strictObject({
  extends: z.string().optional().describe("Another blueprint to start from"),
  ...mapValues(COMPONENTS, componentSchema),
});

export const blueprintsSchema = z
  .object(
    Object.fromEntries([...BUILT_IN.keys()].map((name) => [name, blueprintSchema.optional()])),
  )
  .catchall(blueprintSchema)
  .prefault({})
  .describe("Species and foods by name, merged key by key over the built-in human and bush");

/** Fills in every blueprint from its ancestors and the defaults, and adds what is wrong to `problems`. */
export function resolveBlueprints(
  written: WrittenBlueprints,
  problems: Problem[],
): Record<string, ForageBlueprint> {
  const names = namesIn(written);
  if (names.length > MAX_BLUEPRINTS) {
    const reason = `has ${names.length} entries. The limit is ${MAX_BLUEPRINTS}.`;
    problems.push({ path: ["blueprints"], reason });
    return Object.fromEntries(names.map((name) => [name, {}]));
  }
  return Object.fromEntries(
    names.map((name, index) => {
      const lineage = lineageOf(name, written, problems);
      const blueprint = filledIn(lineage);
      problems.push(...nameProblems(name, names.slice(0, index)));
      problems.push(...blueprintProblems(blueprint, lineage));
      return [name, blueprint];
    }),
  );
}

function filledIn(lineage: Lineage): Filled {
  const blueprint: Record<string, Values> = {};
  for (const [component, defaults] of Object.entries(DEFAULTS)) {
    for (const { components } of lineage.toReversed()) {
      const own = components[component];
      if (own) blueprint[component] = { ...defaults, ...blueprint[component], ...given(own) };
    }
  }
  // Whoever lowers only a capacity, to below the inherited content, means a store that starts full.
  for (const [content, capacity] of STORES) {
    if (lastWritten(lineage, content, capacity)?.key !== capacity) continue;
    const [component, setting] = content;
    blueprint[component][setting] = Math.min(
      numberAt(blueprint, content),
      numberAt(blueprint, capacity),
    );
  }
  return blueprint;
}
