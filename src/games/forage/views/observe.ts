import { CellGrid } from "../world/cells.ts";
import { livingAgents } from "../bots/tactics.ts";
import type { ForageConfig } from "../config.ts";
import { NONE } from "../ecs/table.ts";
import type { ForageAgent, ForageResource, ForageState } from "../state.ts";
import { distanceBetween, nearestFood, tripCost } from "../world/trips.ts";

const MOST_AGENTS = 60;
const MOST_RESOURCES = 40;
const MOST_MAP_SIDE = 32;

/** The state from one tribe's side, with trips worked out. Its size has a bound. */
export function observe(state: ForageState, player: number, config: ForageConfig): unknown {
  const yours = livingAgents(state, player);
  const listed = yours.toSorted((a, b) => b.energy - a.energy).slice(0, MOST_AGENTS);
  const agents = listed.sort((a, b) => a.id - b.id).map((a) => describeAgent(a, state, config));
  const resources = mostUseful(state.resources, new Set(agents.map((a) => a.nearestFood?.id)));
  const tribes = state.tribes.map((_, tribe) => describeTribe(state, tribe));
  return {
    turn: state.turn,
    turnsLeft: config.match.maxTurns - state.turn,
    tick: state.tick,
    you: tribes[player],
    rivals: tribes.filter((_, tribe) => tribe !== player),
    yourAgents: agents,
    weakerAgentsNotListed: yours.length - agents.length,
    resources: resources.map(({ id, blueprint, x, y, amount }) => {
      return { id, blueprint, x: tenths(x), y: tenths(y), amount };
    }),
    resourcesNotListed: state.resources.length - resources.length,
    map: drawMap(state, player, config),
  };
}

function describeTribe(state: ForageState, tribe: number): object {
  const living = livingAgents(state, tribe);
  const energy = living.reduce((sum, agent) => sum + agent.energy, 0);
  return {
    tribe,
    ...state.tribes[tribe],
    cellsHeld: state.cells.reduce((held, owner) => held + Number(owner === tribe), 0),
    alive: living.length,
    inSurvivalMode: living.filter(({ mode }) => mode === "survival").length,
    meanEnergy: tenths(energy / Math.max(living.length, 1)),
  };
}

function describeAgent(
  agent: ForageAgent,
  { resources }: ForageState,
  config: ForageConfig,
): { nearestFood: { id: number } | null } {
  const { id, blueprint, x, y, energy, motion, mode, target } = agent;
  const own = { id, blueprint, x: tenths(x), y: tenths(y), energy: tenths(energy) };
  const food = nearestFood(agent, resources);
  const cost = food ? tripCost(agent, food, config) : 0;
  const trip = food && {
    id: food.id,
    distance: tenths(distanceBetween(agent, food)),
    tripCost: cost === Infinity ? null : cost,
  };
  return { ...own, ...{ motion, mode, target }, nearestFood: trip ?? null };
}

/** First those that are some listed agent's nearest, then the fullest. */
function mostUseful(
  resources: ForageResource[],
  nearest: Set<number | undefined>,
): ForageResource[] {
  const isNearest = ({ id }: ForageResource): number => Number(nearest.has(id));
  return resources
    .toSorted((a, b) => isNearest(b) - isNearest(a) || b.amount - a.amount)
    .slice(0, MOST_RESOURCES)
    .sort((a, b) => a.id - b.id);
}

function drawMap({ cells }: ForageState, player: number, config: ForageConfig): object {
  const { columns, rows } = new CellGrid(config);
  const stride = Math.ceil(Math.max(columns, rows) / MOST_MAP_SIDE);
  const every = (count: number): number[] =>
    Array.from({ length: Math.ceil(count / stride) }, (_, i) => i * stride);
  const symbol = (owner = NONE): string =>
    owner === NONE ? "." : owner === player ? "Y" : String(owner);
  return {
    key: "Y is yours, a digit is that rival's, . is nobody's. The first row is y = 0, and x grows to the right.",
    distancePerCharacter: stride * config.match.cellSize,
    rows: every(rows).map((row) =>
      every(columns)
        .map((column) => symbol(cells[row * columns + column]))
        .join(""),
    ),
  };
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}
