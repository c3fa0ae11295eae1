import * as z from "zod";
import { MAX_SUBSTEPS_PER_TURN, MAX_TURNS } from "../../core/clock.ts";
import { describeProblem, type Problem } from "../../core/schema/problems.ts";
import { amount, positive, section, whole } from "../../core/schema/settings.ts";
import type { ForageBlueprint } from "./components/index.ts";
import { MAX_TICKS } from "./limits.ts";
import { blueprintsSchema, resolveBlueprints } from "./config/blueprints.ts";
import { misspellings } from "./config/misspellings.ts";
import {
  populationsSchema,
  resolvePopulations,
  type ForagePopulation,
} from "./config/populations.ts";

export interface ForageConfig {
  world: { width: number; height: number };
  /** With `extends` and the defaults filled in. */
  blueprints: Record<string, ForageBlueprint>;
  populations: ForagePopulation[];
  match: { ticksPerTurn: number; maxTurns: number; cellSize: number; survivorPoints: number };
}

const scenarioSchema = z.strictObject({
  world: section({
    width: positive(128, "Distance between the walls along x"),
    height: positive(128, "Distance between the walls along y"),
  }),
  blueprints: blueprintsSchema,
  populations: populationsSchema,
  match: section({
    ticksPerTurn: whole(10, "Ticks in one turn", 1, MAX_SUBSTEPS_PER_TURN),
    maxTurns: whole(100, "Turns in a match, and in a simulation of no stated length", 1, MAX_TURNS),
    cellSize: positive(8, "Side of a square of territory"),
    survivorPoints: amount(100, "Points for each agent that is alive at the end"),
  }),
});

export const forageConfigSchema: z.ZodType<ForageConfig> = scenarioSchema.transform(
  (written, { issues }) => {
    const { world, match } = written;
    const problems = lengthProblems(match);
    const blueprints = resolveBlueprints(written.blueprints, problems);
    const names = Object.keys(blueprints);
    const populations = resolvePopulations(written.populations, world, names, problems);
    if (problems.length === 0)
      problems.push(...misspellings(written.blueprints, blueprints, populations));
    // A fault in a blueprint is found again in each one that extends it.
    const distinct = new Map(problems.map((problem) => [describeProblem(problem), problem]));
    for (const { path, reason } of distinct.values()) {
      issues.push({ code: "custom", input: undefined, path: [...path], message: reason });
    }
    return { world, blueprints, populations, match };
  },
);

function lengthProblems({ ticksPerTurn, maxTurns }: ForageConfig["match"]): Problem[] {
  const ticks = ticksPerTurn * maxTurns;
  if (ticks <= MAX_TICKS) return [];
  const reason = `makes ${ticks} ticks at ${ticksPerTurn} a turn. The limit is ${MAX_TICKS}.`;
  return [{ path: ["match", "maxTurns"], reason }];
}
