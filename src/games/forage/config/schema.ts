import * as z from "zod";
import { describeProblem, type Problem } from "../../../core/schema/problems.ts";
import { section } from "../../../core/schema/settings.ts";
import { MATCH_KEYS, pluginsSchema, WORLD_KEYS, type ForageConfig } from "../config.ts";
import { MAX_TICKS } from "./limits.ts";
import { blueprintsSchema, resolveBlueprints } from "./blueprints.ts";
import type { Components, Refuse, ScenarioExtension } from "./extension.ts";
import { asWritten, type WrittenBlueprints } from "./lineage.ts";
import { misspellings } from "./misspellings.ts";
import { populationsSchema, resolvePopulations } from "./populations.ts";

type Written = Omit<ForageConfig, "blueprints"> & { blueprints: WrittenBlueprints };

/** The schema of a scenario, for rules that have these components and extensions. */
export function configSchema(
  components: Components,
  extensions: readonly ScenarioExtension[],
): z.ZodType<ForageConfig> {
  const added = (place: "keys" | "worldKeys" | "matchKeys" | "populationKeys"): z.ZodRawShape =>
    Object.fromEntries(extensions.flatMap((extension) => Object.entries(extension[place] ?? {})));
  const scenario = z.strictObject({
    world: section({ ...WORLD_KEYS, ...added("worldKeys") }),
    blueprints: blueprintsSchema(components),
    populations: populationsSchema(added("populationKeys")),
    match: section({ ...MATCH_KEYS, ...added("matchKeys") }),
    ...added("keys"),
    plugins: pluginsSchema,
  });
  return scenario.transform((written: Written, { issues }) => {
    const problems: Problem[] = [];
    const refuse: Refuse = (path, reason) =>
      problems.push({ path: asWritten(path, written.blueprints), reason });
    let config = resolve(written, components, problems);
    for (const resolver of extensions.flatMap(({ resolvers }) => resolvers ?? [])) {
      if (problems.length === 0) config = resolver(config, refuse, components);
    }
    // A fault in a blueprint is found again in each one that extends it.
    const distinct = new Map(problems.map((problem) => [describeProblem(problem), problem]));
    for (const { path, reason } of distinct.values()) {
      issues.push({ code: "custom", input: undefined, path: [...path], message: reason });
    }
    return config;
  });
}

function resolve(written: Written, components: Components, problems: Problem[]): ForageConfig {
  problems.push(...lengthProblems(written.match));
  const blueprints = resolveBlueprints(written.blueprints, components, problems);
  const names = Object.keys(blueprints);
  const populations = resolvePopulations(written.populations, written.world, names, problems);
  if (problems.length === 0)
    problems.push(...misspellings(written.blueprints, blueprints, populations));
  return { ...written, blueprints, populations };
}

function lengthProblems({ ticksPerTurn, maxTurns }: ForageConfig["match"]): Problem[] {
  const ticks = ticksPerTurn * maxTurns;
  if (ticks <= MAX_TICKS) return [];
  const reason = `makes ${ticks} ticks at ${ticksPerTurn} a turn. The limit is ${MAX_TICKS}.`;
  return [{ path: ["match", "maxTurns"], reason }];
}
