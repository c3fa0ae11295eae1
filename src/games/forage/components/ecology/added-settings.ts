import * as z from "zod";
import { amount, whole } from "../../../../core/schema/settings.ts";
import { MAX_TICKS } from "../../config/limits.ts";

const LARGEST_DEGREES = 1e9;

export function degrees(): z.ZodNumber {
  return z.number().min(-LARGEST_DEGREES).max(LARGEST_DEGREES);
}

/** Of a unit of food, whether it was picked or cooked. */
export const UNIT_SETTINGS = {
  digestTicks: whole(0, "Ticks that a stomach takes to digest a unit", 0, MAX_TICKS),
  spoilTicks: whole(0, "Ticks in which a carried unit spoils, or 0 for never", 0, MAX_TICKS),
};

/** What ecology adds to the components of version 1. */
export const ADDED_SETTINGS = {
  intelligence: {
    eats: z
      .array(z.string())
      .nullable()
      .default(null)
      .describe("The foods and prey that it takes; null is every food and no agent"),
    whenNoFood: z
      .enum(["rest", "roam"])
      .default("rest")
      .describe("What a hungry agent does when no food is worth the trip"),
    foresight: z.boolean().default(false).describe("Whether it allows for the trip to food"),
  },
  metabolism: {
    comfortDegrees: degrees().default(20).describe("The temperature below which it is cold"),
    coldPerDegree: amount(0, "Energy burnt in a tick for each degree of cold"),
  },
  harvestable: UNIT_SETTINGS,
};
