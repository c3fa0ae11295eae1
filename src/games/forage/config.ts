// A scenario, which is forage's config. What version 2 of the rules adds is optional here.
import * as z from "zod";
import { MAX_SUBSTEPS_PER_TURN, MAX_TURNS } from "../../core/clock.ts";
import { amount, positive, whole } from "../../core/schema/settings.ts";
import type { ForageBlueprint } from "./components/index.ts";
import type { Change, Climate, Recipe } from "./config/ecology/keys.ts";
import type { ForagePopulation } from "./config/populations.ts";

export interface ForageConfig {
  world: { width: number; height: number; bodyTicks?: number | null; maxAgents?: number };
  /** With `extends` and the defaults filled in. */
  blueprints: Record<string, ForageBlueprint>;
  populations: ForagePopulation[];
  match: {
    ticksPerTurn: number;
    maxTurns: number;
    cellSize: number;
    survivorPoints: number;
    seating?: "fixed" | "dealt";
    endsWhenDecided?: boolean;
  };
  recipes?: Record<string, Recipe>;
  climate?: Climate;
  changes?: Change[];
  plugins?: string[];
}

export const WORLD_KEYS = {
  width: positive(128, "Distance between the walls along x"),
  height: positive(128, "Distance between the walls along y"),
};

export const MATCH_KEYS = {
  ticksPerTurn: whole(10, "Ticks in one turn", 1, MAX_SUBSTEPS_PER_TURN),
  maxTurns: whole(100, "Turns in a match, and in a simulation of no stated length", 1, MAX_TURNS),
  cellSize: positive(8, "Side of a square of territory"),
  survivorPoints: amount(100, "Points for each agent that is alive at the end"),
};

export const pluginsSchema = z
  .array(z.string().min(1))
  .optional()
  .describe("Modules that add components and processors, by their paths from this file");
