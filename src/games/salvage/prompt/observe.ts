// The state from one team's side, with the geometry worked out. Its size has a bound.
import { lengthOf } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import type { SalvageConfig } from "../config.ts";
import { beamTarget } from "../helpers/gunnery.ts";
import { closingSpeed, timeToImpact } from "../helpers/motion.ts";
import type {
  Material,
  SalvageAsteroid,
  SalvageShip,
  SalvageState,
  SalvageStation,
} from "../state.ts";
import { canDock, fits, shipMass } from "../world/bodies.ts";
import { bearingTo, distanceBetween } from "../world/space.ts";
import { turnsToNextWave } from "../world/waves.ts";

const SHOWN = {
  full: { ships: 12, asteroids: 24, nearEachShip: 2 },
  brief: { ships: 4, asteroids: 8, nearEachShip: 1 },
};
/** Further ahead than this, something else will have changed course first. */
const IMPACT_HORIZON_TURNS = 20;

/** What a view adds to each of the player's ships, and to each asteroid. */
interface Extras {
  ship?(ship: SalvageShip): object;
  asteroid?(asteroid: SalvageAsteroid, fleet: readonly SalvageShip[]): object;
}

export function observe(state: SalvageState, player: number, config: SalvageConfig): unknown {
  const view = viewOf(state, player, config, {
    ship: (ship) => ({
      holdRoom: ship.cargoCapacity - ship.cargo,
      tankRoom: ship.fuelCapacity - ship.fuel,
      nextImpactIfDrifting: nextImpact(ship, state, config),
    }),
    asteroid: (asteroid, fleet) => ({
      fitsShips: fleet.filter((ship) => fits(ship, asteroid)).map(({ id }) => id),
    }),
  });
  const wait = turnsToNextWave(state.turn, config);
  return wait < Infinity ? { ...view, turnsToNextWave: wait } : view;
}

/** The view in version 1 of the prompt, by which a model's kept answers are found. */
export function firstObserve(state: SalvageState, player: number, config: SalvageConfig): unknown {
  return viewOf(state, player, config, {});
}

function viewOf(
  state: SalvageState,
  player: number,
  config: SalvageConfig,
  extras: Extras,
): object {
  const most = SHOWN[config.prompt.detail];
  const yours = state.ships.filter(({ team }) => team === player);
  const enemies = state.ships.filter(({ team }) => team !== player);
  const shown = yours.slice(0, most.ships);
  const viewpoints = [state.stations[player], ...shown];
  return {
    turn: state.turn,
    turnsLeft: config.world.maxTurns - state.turn,
    yourTeam: player,
    yourStation: withoutTeam(state.stations[player]),
    enemyStation: withoutTeam(state.stations[1 - player]),
    tonsAdrift: { vinyl: tonsOf("vinyl", state), uranium: tonsOf("uranium", state) },
    yourShips: shown.map((ship) => ({ ...viewFrom(ship, state, config), ...extras.ship?.(ship) })),
    enemyShips: nearest(enemies, viewpoints, most.ships, config).map(withoutTeam),
    asteroids: nearest(state.asteroids, viewpoints, most.asteroids, config).map((asteroid) => ({
      ...asteroid,
      ...extras.asteroid?.(asteroid, shown),
    })),
    notShown: {
      yourShips: yours.length - shown.length,
      enemyShips: Math.max(0, enemies.length - most.ships),
      asteroids: Math.max(0, state.asteroids.length - most.asteroids),
    },
  };
}

function withoutTeam({ team, ...rest }: SalvageShip | SalvageStation): object {
  return rest;
}

/** The first body that a ship will touch if nobody steers, and what will come of it. */
function nextImpact(ship: SalvageShip, state: SalvageState, config: SalvageConfig): object | null {
  if (ship.docked) return null;
  let first = null;
  let soonest = IMPACT_HORIZON_TURNS;
  const others = state.ships.filter(({ id, docked }) => id !== ship.id && !docked);
  for (const body of [...state.stations, ...others, ...state.asteroids]) {
    const turns = timeToImpact(ship, body, config, soonest);
    if (turns < soonest) [first, soonest] = [body, turns];
  }
  return first && { ...outcomeOf(ship, first, config), turnsToImpact: soonest };
}

function outcomeOf(
  ship: SalvageShip,
  body: SalvageShip | SalvageAsteroid | SalvageStation,
  config: SalvageConfig,
): object {
  if ("heading" in body) return { kind: "ship", id: body.id, outcome: "crash" };
  if ("mass" in body) {
    return { kind: "asteroid", id: body.id, outcome: fits(ship, body) ? "comes aboard" : "crash" };
  }
  return {
    kind: "station",
    id: body.team,
    outcome: canDock(ship, body, config) ? "dock" : "bounce",
  };
}

function viewFrom(ship: SalvageShip, state: SalvageState, config: SalvageConfig): object {
  const { team, ...own } = ship;
  const sighting = (body: Point): object => ({
    range: distanceBetween(ship, body, config),
    bearing: bearingTo(ship, body, config),
    closingSpeed: closingSpeed(ship, body, config),
  });
  const nearby = <Body extends Point>(bodies: readonly Body[]): Body[] =>
    nearest(bodies, [ship], SHOWN[config.prompt.detail].nearEachShip, config);
  const nearestOf = (material: Material): object[] =>
    nearby(state.asteroids.filter((asteroid) => asteroid.material === material)).map((asteroid) => {
      const { id, mass } = asteroid;
      return { id, mass, fits: fits(ship, asteroid), ...sighting(asteroid) };
    });
  const exposed = state.ships.filter((other) => other.team !== team && !other.docked);
  const target = beamTarget(state, ship, config.laser.maxLength, config);
  return {
    ...own,
    speed: lengthOf(ship.vx, ship.vy),
    mass: shipMass(ship, config),
    toYourStation: sighting(state.stations[team]),
    toEnemyStation: sighting(state.stations[1 - team]),
    nearestVinyl: nearestOf("vinyl"),
    nearestUranium: nearestOf("uranium"),
    nearestEnemies: nearby(exposed).map((enemy) => ({ id: enemy.id, ...sighting(enemy) })),
    inLineOfFire: target && { kind: target.kind, id: target.id, range: target.distance },
  };
}

/** The bodies that are closest to any of the places, nearest first. */
function nearest<Body extends Point>(
  bodies: readonly Body[],
  places: readonly Point[],
  most: number,
  config: SalvageConfig,
): Body[] {
  return bodies
    .map((body) => ({
      body,
      range: Math.min(...places.map((place) => distanceBetween(place, body, config))),
    }))
    .sort((a, b) => a.range - b.range)
    .slice(0, most)
    .map(({ body }) => body);
}

function tonsOf(material: Material, { asteroids }: SalvageState): number {
  return asteroids.reduce((tons, body) => tons + (body.material === material ? body.mass : 0), 0);
}
