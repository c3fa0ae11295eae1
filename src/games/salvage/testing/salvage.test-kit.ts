import { salvage } from "../game.ts";

export const DEFAULTS = salvage.resolveConfig();

/** Ships 0 to 3 are team 0's. A ship weighs 70 tons, and is at rest far from both stations. */
export const ship = (id, changes = {}) => ({
  id,
  team: id < 4 ? 0 : 1,
  x: 0,
  y: 0,
  vx: 0,
  vy: 0,
  heading: 0,
  fuel: 30,
  fuelCapacity: 30,
  cargo: 0,
  cargoCapacity: 30,
  shields: 15,
  docked: false,
  ...changes,
});

export const asteroid = (id, changes = {}) => ({
  id,
  material: "vinyl",
  x: 0,
  y: 0,
  vx: 0,
  vy: 0,
  mass: 40,
  ...changes,
});

export const STATIONS = [
  { x: -256, y: -256 },
  { x: 256, y: 256 },
];

export const stateOf = ({ ships = [], asteroids = [], vinyl = [0, 0], turn = 5 }) => ({
  turn,
  stations: STATIONS.map((place, team) => ({ team, ...place, vinyl: vinyl[team] })),
  ships,
  asteroids,
});

/**
 * Plays one turn. `orders` maps a ship's id to its order, which its own team gives, and `seen[k]`
 * is the state after sub-step k.
 */
export function play({ orders = {}, raw = undefined, config = {}, seed = 1, ...bodies }) {
  const before = stateOf(bodies);
  const world = salvage.restore(before, { seed, config });
  const ordersOf = (team) => ({
    ships: before.ships
      .filter((each) => each.team === team && orders[each.id])
      .map(({ id }) => ({ id, ...orders[id] })),
  });
  const seen = [world.snapshot()];
  const { events, rejected } = world.step(raw ?? [0, 1].map(ordersOf), {
    watch: () => seen.push(world.snapshot()),
  });
  const state = world.snapshot();
  return {
    world,
    state,
    seen,
    events,
    rejected,
    ships: Object.fromEntries(state.ships.map((each) => [each.id, each])),
    eventsOf: (type) => events.filter((event) => event.type === type),
  };
}

/** Moves a body back by one default sub-step, so that the first sub-step ends with it in place. */
export const arriving = (body) => ({ ...body, x: body.x - body.vx / 5, y: body.y - body.vy / 5 });

export const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
export const massOf = (body) => body.mass ?? DEFAULTS.ship.hullMass + body.fuel + body.cargo;
export const sumOf = (items, valueOf) => items.reduce((sum, item) => sum + valueOf(item), 0);
export const seeds = (count) => [...Array(count).keys()];
