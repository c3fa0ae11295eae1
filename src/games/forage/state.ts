import * as z from "zod";
import type { Carried } from "./components/ecology/inventory.ts";
import type { Swallowed } from "./components/ecology/stomach.ts";
import { MODES } from "./components/intelligence.ts";
import { MOTIONS } from "./components/motion.ts";
import { NONE, type ColumnSpec } from "./ecs/column.ts";
import type { SettingSpecs, TableName } from "./ecs/component.ts";
import type { Layout } from "./ecs/table.ts";
import { MAX_AMOUNT, MAX_TICKS, MAX_TRIBES } from "./config/limits.ts";
import { policySchema } from "./orders.ts";

const count = z.number().int().min(0);
const id = z.int32().min(0);
const entityShape = { id, blueprint: z.string(), x: z.number(), y: z.number() };

const agentShape = {
  ...entityShape,
  tribe: count.nullable(),
  energy: z.number().min(0),
  alive: z.boolean(),
  motion: z.enum(MOTIONS),
  mode: z.enum(MODES),
  /** A resource, or a hunter's prey. */
  target: z.number().int().nullable(),
  nextHarvestTick: z.int32(),
  /** Where a walking or running agent is going. If left out, it has arrived. */
  destinationX: z.number().optional(),
  destinationY: z.number().optional(),
  nextThinkTick: z.int32().optional(),
  /** By key, as in motion.walkSpeed. One that is left out has its blueprint's value. */
  traits: z.record(z.string(), z.number()).optional(),
};

const resourceShape = {
  ...entityShape,
  amount: count.max(MAX_AMOUNT),
  growthTicks: z.int32().optional(),
};

const tribeSchema = z.object({ score: z.number(), policy: policySchema });
const tallySchema = z.object({ harvests: count, recoveries: count }).catchall(z.number());

const stateShape = {
  turn: count,
  tick: count.max(MAX_TICKS),
  tribes: z.array(tribeSchema).max(MAX_TRIBES),
  cells: z.array(z.number().int().min(NONE)),
  /** By species, since the start. */
  tallies: z.record(z.string(), tallySchema).optional(),
  /** Where agents are born, the id of the next. */
  nextId: count.optional(),
};

/** No part of the rules may give a column, or a value of the whole world, one of these names. */
const ENTITY_KEYS = [...Object.keys({ ...agentShape, ...resourceShape })];
export const STATE_KEYS = [...Object.keys(stateShape), "agents", "resources", "sites"];

/** The columns that go into a snapshot as they are, so that a new component needs no code here. */
export function extrasIn(layout: Layout): Layout {
  return layout.filter(
    ({ name, spec }) => !spec.transient && !ENTITY_KEYS.includes(name) && name !== "prey",
  );
}

/** The schema of a snapshot, for rules that can have these columns and values of the world. */
export function stateSchema(
  layouts: Record<TableName, Layout>,
  globals: SettingSpecs,
): z.ZodType<ForageState> {
  const entities = (shape: z.ZodRawShape, layout: Layout): z.ZodType => {
    const extras = extrasIn(layout).map(({ name, spec }) => [name, schemaOf(spec).optional()]);
    return z.array(z.object({ ...shape, ...(Object.fromEntries(extras) as z.ZodRawShape) }));
  };
  const { turn, tick, ...rest } = stateShape;
  return z.object({
    turn,
    tick,
    agents: entities(agentShape, layouts.agents),
    resources: entities(resourceShape, layouts.resources),
    sites: entities(entityShape, layouts.resources).optional(),
    ...rest,
    ...globals,
  }) as z.ZodType as z.ZodType<ForageState>;
}

function schemaOf(spec: ColumnSpec): z.ZodType {
  if ("listOf" in spec) return z.array(spec.listOf);
  if (spec.holds) return spec.holds === "flag" ? z.boolean() : id.nullable();
  if (spec.type === Float64Array) return z.number();
  return spec.type === Int32Array ? z.int32() : count.max(255);
}

type Of<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** An agent has each of the optional keys where its blueprint has the component that needs it. */
export type ForageAgent = Of<typeof agentShape> & {
  age?: number;
  parent?: number | null;
  generation?: number;
  fat?: number;
  fleeing?: boolean;
  stomach?: Swallowed[];
  inventory?: Carried[];
};
export type ForageResource = Of<typeof resourceShape>;
/** A thing that stands still and is no food, such as a shelter. */
export type ForageSite = Of<typeof entityShape>;
/** Where a key is missing, each species goes by its own blueprint. */
export type ForagePolicy = z.infer<typeof policySchema>;
export type ForageTribe = z.infer<typeof tribeSchema>;
export type ForageTally = z.infer<typeof tallySchema>;

/** The values of the whole world, each in a scenario that has it. */
export interface ForageGlobals {
  nextId?: number;
  temperature?: number;
  weather?: string;
}

/** Agents and resources by id, tribes by player, and each cell's owner row by row (−1 is nobody). */
export type ForageState = Of<typeof stateShape> &
  ForageGlobals & { agents: ForageAgent[]; resources: ForageResource[]; sites?: ForageSite[] };
