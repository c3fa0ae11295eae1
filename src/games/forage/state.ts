import * as z from "zod";
import { MODES } from "./components/intelligence.ts";
import { MOTIONS } from "./components/motion.ts";
import type { ColumnSpecs } from "./ecs/component.ts";
import { NONE } from "./ecs/table.ts";
import { MAX_AMOUNT, MAX_TICKS, MAX_TRIBES } from "./limits.ts";
import { AGENT_LAYOUT, RESOURCE_LAYOUT } from "./world/live.ts";
import { policySchema } from "./orders.ts";

const count = z.number().int().min(0);
const id = z.int32().min(0);
const entity = { id, blueprint: z.string(), x: z.number(), y: z.number() };

const agentShape = {
  ...entity,
  tribe: count.nullable(),
  energy: z.number().min(0),
  alive: z.boolean(),
  motion: z.enum(MOTIONS),
  mode: z.enum(MODES),
  target: z.number().int().nullable(),
  nextHarvestTick: z.int32(),
  /** Where a walking or running agent is going. If left out, it has arrived. */
  destinationX: z.number().optional(),
  destinationY: z.number().optional(),
};

const resourceShape = { ...entity, amount: count.max(MAX_AMOUNT) };

// The other lasting columns are the engine's own timers. They go into a snapshot as they are, so
// a new component needs no code here.
export const AGENT_EXTRAS = AGENT_LAYOUT.lasting.filter((name) => !(name in agentShape));
export const RESOURCE_EXTRAS = RESOURCE_LAYOUT.lasting.filter((name) => !(name in resourceShape));

function extrasShape(names: readonly string[], specs: ColumnSpecs): object {
  const schemas = new Map<unknown, z.ZodNumber>([
    [Float64Array, z.number()],
    [Int32Array, z.int32()],
    [Uint8Array, count.max(255)],
  ]);
  return Object.fromEntries(names.map((name) => [name, schemas.get(specs[name].type)?.optional()]));
}

const agentSchema = z.object({ ...agentShape, ...extrasShape(AGENT_EXTRAS, AGENT_LAYOUT.specs) });
const resourceSchema = z.object({
  ...resourceShape,
  ...extrasShape(RESOURCE_EXTRAS, RESOURCE_LAYOUT.specs),
});
const tribeSchema = z.object({ score: z.number(), policy: policySchema });
const tallySchema = z.object({ harvests: count, recoveries: count });

export const forageStateSchema = z.object({
  turn: count,
  tick: count.max(MAX_TICKS),
  agents: z.array(agentSchema),
  resources: z.array(resourceSchema),
  tribes: z.array(tribeSchema).max(MAX_TRIBES),
  cells: z.array(z.number().int().min(NONE)),
  /** By species, since the start. */
  tallies: z.record(z.string(), tallySchema).optional(),
});

export type ForageAgent = z.infer<typeof agentSchema>;
export type ForageResource = z.infer<typeof resourceSchema>;
/** Where a key is missing, each species goes by its own blueprint. */
export type ForagePolicy = z.infer<typeof policySchema>;
export type ForageTribe = z.infer<typeof tribeSchema>;
export type ForageTally = z.infer<typeof tallySchema>;
/** Agents and resources by id, tribes by player, and each cell's owner row by row (−1 is nobody). */
export type ForageState = z.infer<typeof forageStateSchema>;
