import type { Setup } from "../../../core/contract.ts";
import type { Path } from "../../../core/data.ts";
import { SchemaError, type Problem } from "../../../core/schema/problems.ts";
import { CellGrid } from "./cells.ts";
import { MODES } from "../components/intelligence.ts";
import { MOTIONS } from "../components/motion.ts";
import { noSuchBlueprint } from "../config/lineage.ts";
import { describeWalls, isInside } from "../config/populations.ts";
import type { ForageConfig } from "../config.ts";
import { columnOf, NONE, rowOf } from "../ecs/table.ts";
import { allocate, type Agents, type Batch, type Forage, type Resources } from "./live.ts";
import {
  AGENT_EXTRAS,
  RESOURCE_EXTRAS,
  type ForageAgent,
  type ForageResource,
  type ForageState,
} from "../state.ts";

type Entity = ForageResource | ForageAgent;
type Refuse = (path: Path, reason: string) => void;

export function restore(state: ForageState, { config, players }: Setup<ForageConfig>): Forage {
  requireFit(state, config);
  const agents = state.agents.sort((a, b) => a.id - b.id);
  const resources = state.resources.sort((a, b) => a.id - b.id);
  const forage = allocate(config, players, batchesOf([...agents, ...resources]));
  forage.turn = state.turn;
  forage.tick = state.tick;
  forage.tribes.push(...state.tribes);
  if (players > 0) forage.cells.set(state.cells);
  for (const [name, tally] of Object.entries(state.tallies ?? {})) {
    Object.assign(forage.species.get(name) ?? {}, tally);
  }
  resources.forEach((resource, row) => {
    writeEntity(forage.resources, row, resource, RESOURCE_EXTRAS);
    forage.resources.amount[row] = resource.amount;
  });
  agents.forEach((agent, row) => writeAgent(forage, row, agent));
  return forage;
}

function batchesOf(entities: readonly Entity[]): Batch[] {
  const batches: Batch[] = [];
  for (const entity of entities) {
    const tribe = "tribe" in entity ? (entity.tribe ?? NONE) : NONE;
    const last = batches.at(-1);
    if (last?.name === entity.blueprint && last.tribe === tribe) last.count++;
    else batches.push({ name: entity.blueprint, tribe, count: 1 });
  }
  return batches;
}

function writeEntity(table: Agents | Resources, row: number, from: Entity, extras: string[]): void {
  table.id[row] = from.id;
  table.x[row] = from.x;
  table.y[row] = from.y;
  for (const name of extras) {
    const value = (from as Record<string, unknown>)[name];
    if (typeof value === "number") columnOf(table, name)[row] = value;
  }
}

function writeAgent({ agents, resources }: Forage, row: number, agent: ForageAgent): void {
  writeEntity(agents, row, agent, AGENT_EXTRAS);
  agents.energy[row] = agent.energy;
  agents.alive[row] = Number(agent.alive);
  agents.motion[row] = MOTIONS.indexOf(agent.motion);
  agents.mode[row] = MODES.indexOf(agent.mode);
  // A target that is missing is cleared.
  agents.target[row] = agent.target === null ? NONE : rowOf(resources, agent.target);
  agents.nextHarvestTick[row] = agent.nextHarvestTick;
  agents.destinationX[row] = agent.destinationX ?? agent.x;
  agents.destinationY[row] = agent.destinationY ?? agent.y;
}

/** The checks that need the config, which the state's schema cannot see. */
function requireFit(state: ForageState, config: ForageConfig): void {
  const problems: Problem[] = [];
  const refuse: Refuse = (path, reason) => problems.push({ path, reason });
  checkEntities(state, config, refuse);
  checkTribes(state, config, refuse);
  if (problems.length > 0) throw new SchemaError("forage state", problems);
}

function checkEntities(
  state: ForageState,
  { blueprints, world }: ForageConfig,
  refuse: Refuse,
): void {
  const ids = new Set<number>();
  const lists = [
    ["agents", "vitality"],
    ["resources", "harvestable"],
  ] as const;
  for (const [list, component] of lists) {
    state[list].forEach(({ id, blueprint, x, y }, i) => {
      if (ids.has(id)) refuse([list, i, "id"], `is ${id}, which another entity has.`);
      ids.add(id);
      if (!Object.hasOwn(blueprints, blueprint)) {
        refuse([list, i, "blueprint"], noSuchBlueprint(blueprint, Object.keys(blueprints)));
      } else if (!blueprints[blueprint][component]) {
        refuse([list, i, "blueprint"], `is "${blueprint}", which has no ${component}.`);
      }
      if (!isInside(world, x, y)) {
        refuse([list, i], `is at (${x}, ${y}), outside ${describeWalls(world)}.`);
      }
    });
  }
  state.agents.forEach(({ destinationX: x = 0, destinationY: y = 0 }, i) => {
    if (isInside(world, x, y)) return;
    refuse(["agents", i], `has a destination outside ${describeWalls(world)}.`);
  });
}

function checkTribes(
  { agents, tribes, cells }: ForageState,
  config: ForageConfig,
  refuse: Refuse,
): void {
  const players = tribes.length;
  const allowed = players === 0 ? "null, as there are no tribes" : `from 0 to ${players - 1}`;
  agents.forEach(({ tribe }, i) => {
    const fits = tribe === null ? players === 0 : tribe < players;
    if (!fits) refuse(["agents", i, "tribe"], `must be ${allowed}, not ${tribe ?? "null"}.`);
  });
  const { count } = new CellGrid(config);
  if (cells.length !== 0 && cells.length !== count) {
    refuse(["cells"], `must have ${count} items, or none, not ${cells.length}.`);
  }
  const stray = cells.findIndex((owner) => owner >= players);
  if (stray >= 0) refuse(["cells", stray], `is ${cells[stray]}, and there is no such tribe.`);
}
