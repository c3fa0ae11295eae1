import { CellGrid } from "../world/cells.ts";
import { livingAgents } from "../bots/tactics.ts";
import type { ForageConfig } from "../config.ts";
import { NONE } from "../ecs/column.ts";
import type { ForageAgent, ForageResource, ForageState } from "../state.ts";
import { distanceBetween, nearestFood, tripCost } from "../bots/distances.ts";

const MOST_AGENTS = 60;
const MOST_RESOURCES = 40;
const MOST_MAP_SIDE = 32;

/** The state from one tribe's side, with trips worked out. Its size has a bound. */
export function observe(state: ForageState, player: number, config: ForageConfig): unknown {
  const rivals = state.tribes.map((_, tribe) => tribe).filter((tribe) => tribe !== player);
  const most = Math.ceil(MOST_AGENTS / rivals.length);
  return {
    ...observeWithoutRivals(state, player, config),
    rivalAgents: rivals.map((tribe) => {
      const living = livingAgents(state, tribe);
      const listed = strongest(living, most);
      return {
        tribe,
        "[x, y, energy]": listed.map(({ x, y, energy }) => [x, y, energy].map(Math.round)),
        weakerAgentsNotListed: living.length - listed.length,
      };
    }),
  };
}

/** All that the first version of the prompt showed. */
export function observeWithoutRivals(
  state: ForageState,
  player: number,
  config: ForageConfig,
): object {
  const yours = livingAgents(state, player);
  const listed = strongest(yours, MOST_AGENTS);
  const agents = listed.sort((a, b) => a.id - b.id).map((a) => describeAgent(a, state, config));
  const resources = mostUseful(state.resources, new Set(agents.map((a) => a.nearestFood?.id)));
  const tribes = state.tribes.map((_, tribe) => describeTribe(state, tribe));
  return {
    turn: state.turn,
    turnsLeft: config.match.maxTurns - state.turn,
    tick: state.tick,
    ...defined({ temperature: state.temperature, weather: state.weather }),
    you: tribes[player],
    rivals: tribes.filter((_, tribe) => tribe !== player),
    yourAgents: agents,
    weakerAgentsNotListed: yours.length - agents.length,
    resources: resources.map(({ id, blueprint, x, y, amount }) => {
      return { id, blueprint, x: tenths(x), y: tenths(y), amount };
    }),
    resourcesNotListed: state.resources.length - resources.length,
    ...defined({
      sites: state.sites?.slice(0, MOST_RESOURCES),
      prey: preyOf(listed, state, config),
    }),
    map: drawMap(state, player, config),
  };
}

function strongest(agents: ForageAgent[], most: number): ForageAgent[] {
  return agents.toSorted((a, b) => b.energy - a.energy).slice(0, most);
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
  const eats = config.blueprints[blueprint].intelligence?.eats;
  const food = nearestFood(
    agent,
    eats ? resources.filter((r) => eats.includes(r.blueprint)) : resources,
  );
  const cost = food ? tripCost(agent, food, config) : 0;
  const trip = food && {
    id: food.id,
    distance: tenths(distanceBetween(agent, food)),
    tripCost: cost === Infinity ? null : cost,
  };
  const { age, fat, stomach, inventory } = agent;
  const stores = defined({
    age,
    fat: fat && tenths(fat),
    undigested: stomach && tenths(stomach.reduce((sum, unit) => sum + unit.energy, 0)),
    carries: inventory?.length,
  });
  return { ...own, ...{ motion, mode, target }, ...stores, nearestFood: trip ?? null };
}

/** The nearest prey of each hunter, or undefined if none of these agents hunts. */
function preyOf(
  yours: ForageAgent[],
  { agents }: ForageState,
  config: ForageConfig,
): object[] | undefined {
  const hunters = yours.filter(({ blueprint }) => config.blueprints[blueprint].hunting);
  if (hunters.length === 0) return undefined;
  const nearest = hunters.flatMap((hunter) => {
    const eats = config.blueprints[hunter.blueprint].intelligence?.eats ?? [];
    const prey = agents.filter((a) => a.alive && a !== hunter && eats.includes(a.blueprint));
    return prey.sort((a, b) => distanceBetween(hunter, a) - distanceBetween(hunter, b)).slice(0, 1);
  });
  return [...new Set(nearest)].map(({ id, blueprint, tribe, x, y, energy }) => {
    return { id, blueprint, tribe, x: tenths(x), y: tenths(y), energy: tenths(energy) };
  });
}

function defined(values: object): object {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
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
