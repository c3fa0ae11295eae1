import type { Setup } from "../../../core/contract.ts";
import { MODES } from "../components/intelligence.ts";
import { MOTIONS } from "../components/motion.ts";
import type { ForageConfig } from "../config.ts";
import { configAt } from "../config/changes.ts";
import { NONE, type ColumnSpec } from "../ecs/column.ts";
import type { TableName } from "../ecs/component.ts";
import { columnOf, numbersOf, rowOf } from "../ecs/table.ts";
import type { ForageAgent, ForageResource, ForageSite, ForageState } from "../state.ts";
import { allocate, putInForce, type Batch } from "./allocate.ts";
import { hasAll, traitColumn, type Forage, type Plan } from "./live.ts";
import { foodRow } from "./rows.ts";
import { requireFit } from "./state-checks.ts";

type Entity = ForageAgent | ForageResource | ForageSite;
type Listed = Batch & { entities: Entity[] };

export function restore(plan: Plan, state: ForageState, setup: Setup<ForageConfig>): Forage {
  requireFit(state, setup.config, plan.components);
  const agents = batchesOf(state.agents);
  const resources = batchesOf([...state.resources, ...(state.sites ?? [])]);
  const extinct = tallied(state, setup.config);
  const { forage, rows } = allocate(plan, setup, [...agents, ...resources, ...extinct]);
  const eachRow = (batches: Listed[], write: (entity: Entity, row: number) => void): void => {
    for (const batch of batches) {
      const first = rows.get(batch)?.first ?? 0;
      batch.entities.forEach((entity, i) => write(entity, first + i));
    }
  };
  // Rows refer to each other by id, so all must have theirs first.
  eachRow(agents, (agent, row) => writePlace(forage.agents, row, agent));
  eachRow(resources, (resource, row) => writePlace(forage.resources, row, resource));
  eachRow(agents, (agent, row) => writeAgent(forage, row, agent as ForageAgent));
  eachRow(resources, (resource, row) => writeResource(forage, row, resource));
  writeWorld(forage, state);
  putInForce(forage, configAt(setup.config, state.tick));
  return forage;
}

function batchesOf(entities: Entity[]): Listed[] {
  const batches: Listed[] = [];
  for (const entity of entities.sort((a, b) => a.id - b.id)) {
    const name = entity.blueprint;
    const tribe = "tribe" in entity ? (entity.tribe ?? NONE) : NONE;
    const last = batches.at(-1);
    if (last?.name === name && last.tribe === tribe) last.count = last.entities.push(entity);
    else batches.push({ name, tribe, count: 1, entities: [entity] });
  }
  return batches;
}

/** A species whose last body has gone keeps its tallies, even if no population names it. */
function tallied({ tallies = {}, tribes }: ForageState, { blueprints }: ForageConfig): Batch[] {
  return Object.keys(tallies)
    .filter((name) => tallies[name].bodiesGone > 0 && Object.hasOwn(blueprints, name))
    .map((name) => ({ name, tribe: tribes.length > 0 ? 0 : NONE, count: 0 }));
}

function writeWorld(forage: Forage, state: ForageState): void {
  const { plan, globals, species } = forage;
  forage.turn = state.turn;
  forage.tick = state.tick;
  forage.tribes.push(...state.tribes);
  if (state.tribes.length > 0) forage.cells.set(state.cells);
  for (const [name, tally] of Object.entries(state.tallies ?? {})) {
    Object.assign(species.get(name) ?? {}, tally);
  }
  for (const name in plan.globals) globals[name] = state[name as keyof ForageState];
  if (!plan.hasBirths) return;
  const last = [forage.agents, forage.resources].map(({ id }) => id.reduce(larger, NONE));
  globals.nextId = Math.max(state.nextId ?? 0, ...last.map((id) => id + 1));
}

function larger(a: number, b: number): number {
  return Math.max(a, b);
}

function writePlace(table: Forage[TableName], row: number, { id, x, y }: Entity): void {
  table.id[row] = id;
  table.x[row] = x;
  table.y[row] = y;
}

function writeResource(forage: Forage, row: number, resource: Entity): void {
  const { amount = 0, growthTicks = 0 } = resource as Partial<ForageResource>;
  forage.resources.amount[row] = amount;
  forage.resources.growthTicks[row] = growthTicks;
  writeExtras(forage, "resources", row, resource);
}

function writeAgent(forage: Forage, row: number, agent: ForageAgent): void {
  const { agents, agentPopulations, config } = forage;
  const target = agent.target ?? NONE;
  agents.energy[row] = agent.energy;
  agents.alive[row] = Number(agent.alive);
  agents.motion[row] = MOTIONS.indexOf(agent.motion);
  agents.mode[row] = MODES.indexOf(agent.mode);
  // A target that is missing is cleared.
  agents.target[row] = foodRow(forage, target);
  if (agents.prey && config.blueprints[agent.blueprint].hunting && target !== agent.id)
    agents.prey[row] = rowOf(agents, agentPopulations, target);
  agents.nextHarvestTick[row] = agent.nextHarvestTick;
  agents.nextThinkTick[row] = agent.nextThinkTick ?? 0;
  agents.destinationX[row] = agent.destinationX ?? agent.x;
  agents.destinationY[row] = agent.destinationY ?? agent.y;
  for (const key in agent.traits) numbersOf(agents, traitColumn(key))[row] = agent.traits[key];
  writeExtras(forage, "agents", row, agent);
}

function writeExtras(forage: Forage, table: TableName, row: number, entity: Entity): void {
  for (const { name, spec, needs } of forage.plan.extras[table]) {
    const shown = (entity as Record<string, unknown>)[name];
    const blueprint = forage.config.blueprints[entity.blueprint];
    if (shown === undefined || !hasAll({ blueprint }, needs)) continue;
    (columnOf(forage[table], name) as unknown[])[row] = held(forage, spec, shown);
  }
}

function held({ agents, agentPopulations }: Forage, spec: ColumnSpec, shown: unknown): unknown {
  if ("listOf" in spec) return shown;
  const value = Number(shown ?? NONE);
  return spec.holds === "agent" ? rowOf(agents, agentPopulations, value) : value;
}
