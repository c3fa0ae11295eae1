// The keys that ecology adds to a scenario, outside its blueprints.
import * as z from "zod";
import { amount, section, whole } from "../../../../core/schema/settings.ts";
import { ADDED_SETTINGS, degrees, UNIT_SETTINGS } from "../../components/ecology/added-settings.ts";
import { TRIPS } from "../../components/intelligence.ts";
import { MAX_CHANGES, MAX_ENTITIES, MAX_TICKS, MAX_UNITS } from "../limits.ts";

/** The weather when it is none of the named kinds. */
export const FAIR = "fair";

export const RECIPE_KEYS = {
  ticks: whole(5, "Ticks of rest that it takes to cook", 1, MAX_TICKS),
  yield: amount(0.9, "The part of the ingredients' energy that the dish keeps", 1),
  ...UNIT_SETTINGS,
};

export const TEMPERATURE_KEYS = {
  mean: degrees().default(20).describe("The mean temperature, in degrees"),
  amplitude: amount(0, "How far the seasons take it above and below the mean"),
  periodTicks: whole(1000, "Ticks in a year", 1, MAX_TICKS),
};

export const GROWTH_KEYS = {
  growsAboveDegrees: degrees()
    .nullable()
    .default(null)
    .describe("Food regrows only above this temperature; always if null"),
};

export const WEATHER_KEYS = {
  share: amount(0.2, "The part of the time for which it holds", 1),
  meanTicks: z.number().min(1).max(MAX_TICKS).default(30).describe("The mean length of a spell"),
  harvestChance: amount(0.25, "Chance that an attempt to harvest succeeds in it", 1),
};

export const ADDED_WORLD_KEYS = {
  bodyTicks: z
    .number()
    .int()
    .min(0)
    .max(MAX_TICKS)
    .nullable()
    .default(null)
    .describe("Ticks for which a body stays. If null, for good, or 20 where anything breeds"),
  maxAgents: whole(1_000_000, "Births pause at this many living agents", 0, MAX_ENTITIES),
};

export const ADDED_POPULATION_KEYS = {
  patches: z
    .strictObject({
      count: z.number().int().min(1).max(MAX_ENTITIES).describe("How many patches there are"),
      radius: amount(0, "").unwrap().describe("The radius of each"),
    })
    .optional()
    .describe("Spreads them over discs, whose centres are drawn at random"),
};

const recipeSchema = z.strictObject({
  from: z
    .record(z.string(), z.number().int().min(1).max(MAX_UNITS))
    .describe("How many units it takes of each food, or of another recipe's dish"),
  ...RECIPE_KEYS,
});

const climateSchema = section({
  temperature: section(TEMPERATURE_KEYS),
  ...GROWTH_KEYS,
  weather: z
    .record(z.string(), z.strictObject(WEATHER_KEYS))
    .default({})
    .describe("Kinds of weather by name. The remainder of the time is fair"),
});

/** The key decides what is right. These forms let the reader of files take "5", Roam or yes. */
const changedValue: z.ZodType = z.union([
  z.number(),
  z.boolean(),
  z.null(),
  z.enum([...TRIPS, ...ADDED_SETTINGS.intelligence.whenNoFood.unwrap().options]),
  z.string(),
  z.record(z.string(), z.unknown()),
  z.array(z.unknown()),
]);

const changeSchema = z.strictObject({
  tick: z.number().int().min(1).max(MAX_TICKS).describe("It takes effect as this tick begins"),
  set: z.record(z.string(), changedValue).describe("New values, each by its whole key.path"),
});

export const ADDED_KEYS = {
  recipes: z.record(z.string(), recipeSchema).default({}).describe("Dishes by name"),
  climate: climateSchema,
  changes: z
    .array(changeSchema)
    .max(MAX_CHANGES)
    .default([])
    .describe("Settings that change in mid-run"),
};

export type Recipe = z.output<typeof recipeSchema>;
export type Climate = z.output<typeof climateSchema>;
export type Change = z.output<typeof changeSchema>;
