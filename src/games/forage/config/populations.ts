import * as z from "zod";
import type { Problem } from "../../../core/problems.ts";
import { plural, quote, suggest } from "../../../core/wording.ts";
import { MAX_ENTITIES, MAX_POPULATIONS } from "../limits.ts";

const regionSchema = z.strictObject({
  x: z.number().describe("The least x"),
  y: z.number().describe("The least y"),
  width: z.number().min(0),
  height: z.number().min(0),
});

const populationSchema = z.strictObject({
  blueprint: z.string().describe("The name of a blueprint"),
  count: z.number().min(0).max(MAX_ENTITIES).int().optional().describe("How many there are"),
  region: regionSchema.optional().describe("Where to spread them; the whole world if left out"),
  at: z
    .array(z.tuple([z.number(), z.number()]))
    .optional()
    .describe("One [x, y] for each of them, in place of a count and a region"),
});

export const populationsSchema = z
  .array(populationSchema)
  .max(MAX_POPULATIONS)
  .prefault([
    { blueprint: "human", count: 50 },
    { blueprint: "bush", count: 25 },
  ])
  .describe("What the world starts with. A list given here replaces the built-in one");

export type Region = z.output<typeof regionSchema>;
export type ForagePopulation = z.output<typeof populationSchema>;
export type Size = Pick<Region, "width" | "height">;

export function sizeOf({ at, count = 0 }: ForagePopulation): number {
  return at?.length ?? count;
}

export function isInside({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && x <= width && y >= 0 && y <= height;
}

export function describeWalls({ width, height }: Size): string {
  return `the world, where x is from 0 to ${width} and y from 0 to ${height}`;
}

export function populationProblems(
  populations: readonly ForagePopulation[],
  world: Size,
  blueprints: readonly string[],
): Problem[] {
  const problems = populations.flatMap((population, index) =>
    [...blueprintProblems(population, blueprints), ...placeProblems(population, world)].map(
      ({ path, reason }): Problem => ({ path: ["populations", index, ...path], reason }),
    ),
  );
  const entities = populations.reduce((sum, population) => sum + sizeOf(population), 0);
  if (entities <= MAX_ENTITIES) return problems;
  const reason = `add up to ${entities} entities. The limit is ${MAX_ENTITIES}.`;
  return [...problems, { path: ["populations"], reason }];
}

function blueprintProblems({ blueprint }: ForagePopulation, known: readonly string[]): Problem[] {
  return known.includes(blueprint)
    ? []
    : [{ path: ["blueprint"], reason: noSuchBlueprint(blueprint, known) }];
}

export function noSuchBlueprint(name: string, known: readonly string[]): string {
  return `cannot be ${quote(name)}: there is no such blueprint. ${suggest(name, known)}`;
}

function placeProblems({ count, region, at }: ForagePopulation, world: Size): Problem[] {
  const problems: Problem[] = [];
  const refuse = (reason: string, ...path: Problem["path"]): void => {
    problems.push({ path, reason });
  };
  if (!at && count === undefined) refuse("needs a count, or a list of points under at.");
  if (at && region) refuse("cannot go with at. Give one of them.", "region");
  if (at && count !== undefined && count !== at.length) {
    refuse(`is ${count}, but at lists ${plural(at.length, "point")}. Leave count out.`, "count");
  }
  if (region && !fitsIn(world, region)) {
    const { x, y, width, height } = region;
    const corners = `(${x}, ${y}) to (${x + width}, ${y + height})`;
    refuse(`spans ${corners}, which reaches outside ${describeWalls(world)}.`, "region");
  }
  at?.forEach(([x, y], index) => {
    if (isInside(world, x, y)) return;
    refuse(`is (${x}, ${y}), which is outside ${describeWalls(world)}.`, "at", index);
  });
  return problems;
}

function fitsIn(world: Size, { x, y, width, height }: Region): boolean {
  return isInside(world, x, y) && isInside(world, x + width, y + height);
}
