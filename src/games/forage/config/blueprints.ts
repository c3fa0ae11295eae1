import * as z from "zod";
import { mapValues, mergedAt } from "../../../core/data.ts";
import type { Problem } from "../../../core/schema/problems.ts";
import type { ForageBlueprint } from "../components/index.ts";
import type { Component } from "../ecs/component.ts";
import { MAX_BLUEPRINTS } from "./limits.ts";
import { blueprintProblems, nameProblems } from "./blueprint-checks.ts";
import type { Components } from "./extension.ts";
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

export function blueprintsSchema(components: Components): z.ZodType<WrittenBlueprints> {
  const blueprint = z.strictObject({
    extends: z.string().optional().describe("Another blueprint to start from"),
    ...mapValues(Object.fromEntries(components), componentSchema),
  });
  return z
    .object(Object.fromEntries([...BUILT_IN.keys()].map((name) => [name, blueprint.optional()])))
    .catchall(blueprint)
    .prefault({})
    .describe("Species and foods by name, merged key by key over the built-in human and bush");
}

/** Defaults are filled in after `extends`, so the schema only notes them for editors. */
function componentSchema({ settings }: Component): z.ZodType<Values | undefined> {
  const shape = mapValues(settings, ({ def, description }) =>
    z.optional(def.innerType).meta({ default: def.defaultValue, description }),
  );
  return z.strictObject(shape).optional();
}

/** Fills in every blueprint from its ancestors and the defaults, and adds what is wrong to `problems`. */
export function resolveBlueprints(
  written: WrittenBlueprints,
  components: Components,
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
      const blueprint = Object.fromEntries(
        [...components.values()]
          .filter((component) => lineage.some((layer) => layer.components[component.name]))
          .map((component) => [component.name, filledIn(component, lineage)]),
      );
      problems.push(...nameProblems(name, names.slice(0, index)));
      problems.push(...blueprintProblems(blueprint, lineage, components));
      return [name, blueprint];
    }),
  );
}

function filledIn({ name, settings, store }: Component, lineage: Lineage): Values {
  const values = lineage.reduceRight(
    (inherited, { components }) => mergedAt(inherited, [], given(components[name] ?? {})) as Values,
    mapValues(settings, (setting): unknown => setting.def.defaultValue),
  );
  if (!store) return values;
  // Whoever lowers only a capacity, to below the inherited content, means a store that starts full.
  const { content, capacity } = store;
  const last = lastWritten(lineage, `${name}.${content}`, `${name}.${capacity}`);
  if (last?.key !== `${name}.${capacity}`) return values;
  return { ...values, [content]: Math.min(Number(values[content]), Number(values[capacity])) };
}
