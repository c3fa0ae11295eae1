import * as z from "zod";
import type { Problem } from "../../../core/schema/problems.ts";
import { plural, respell } from "../../../core/wording.ts";
import { MAX_ENTITIES, MAX_POPULATIONS } from "./limits.ts";
import { noSuchBlueprint } from "./lineage.ts";

const regionSchema = z.strictObject({
  x: z.number().describe("The least x"),
  y: z.number().describe("The least y"),
  width: z.number().min(0),
  height: z.number().min(0),
});

const POPULATION_KEYS = {
  blueprint: z.string().describe("The name of a blueprint"),
  count: z.number().min(0).max(MAX_ENTITIES).int().optional().describe("How many there are"),
  region: regionSchema.optional().describe("Where to spread them; the whole world if left out"),
  at: z
    .array(z.tuple([z.number(), z.number()]))
    .optional()
    .describe("One [x, y] for each of them, in place of a count and a region"),
};

export function populationsSchema(addedKeys: z.ZodRawShape): z.ZodType<ForagePopulation[]> {
  return z
    .array(z.strictObject({ ...POPULATION_KEYS, ...addedKeys }))
    .max(MAX_POPULATIONS)
    .prefault([
      { blueprint: "human", count: 50 },
      { blueprint: "bush", count: 25 },
    ])
    .describe("What the world starts with. A list given here replaces the built-in one");
}

export type Region = z.output<typeof regionSchema>;
export type ForagePopulation = z.output<z.ZodObject<typeof POPULATION_KEYS>> & {
  patches?: { count: number; radius: number };
};
export type Size = Pick<Region, "width" | "height">;

type Refuse = (reason: string, ...path: Problem["path"]) => void;

export function sizeOf({ at, count = 0 }: ForagePopulation): number {
  return at?.length ?? count;
}

export function isInside({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && x <= width && y >= 0 && y <= height;
}

export function describeWalls({ width, height }: Size): string {
  return `the world, where x is from 0 to ${width} and y from 0 to ${height}`;
}

/** Gives each blueprint's name its own spelling, and adds what is wrong to `problems`. */
export function resolvePopulations(
  written: readonly ForagePopulation[],
  world: Size,
  names: readonly string[],
  problems: Problem[],
): ForagePopulation[] {
  const entities = written.reduce((sum, population) => sum + sizeOf(population), 0);
  if (entities > MAX_ENTITIES) {
    const reason = `add up to ${entities} entities. The limit is ${MAX_ENTITIES}.`;
    problems.push({ path: ["populations"], reason });
  }
  return written.map((population, index) => {
    const refuse: Refuse = (reason, ...path) =>
      problems.push({ path: ["populations", index, ...path], reason });
    const blueprint = respell(population.blueprint, names);
    if (blueprint === undefined) refuse(noSuchBlueprint(population.blueprint, names), "blueprint");
    checkPlaces(population, world, refuse);
    return { ...population, blueprint: blueprint ?? population.blueprint };
  });
}

function checkPlaces(population: ForagePopulation, world: Size, refuse: Refuse): void {
  const { count, region, at, patches } = population;
  if (!at && count === undefined) refuse("needs a count, or a list of points under at.");
  if (at && region) refuse("cannot go with at. Give one of them.", "region");
  if (at && patches) refuse("cannot go with at. Give one of them.", "patches");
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
}

function fitsIn(world: Size, { x, y, width, height }: Region): boolean {
  return isInside(world, x, y) && isInside(world, x + width, y + height);
}
