// The state from one team's side, with the geometry worked out. Its size has a bound.
import { lengthOf } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import type { SalvageConfig } from "../config.ts";
import { beamTarget } from "../helpers/gunnery.ts";
import { closingSpeed } from "../helpers/motion.ts";
import type { Material, SalvageShip, SalvageState } from "../state.ts";
import { fits, shipMass } from "../world/bodies.ts";
import { bearingTo, distanceBetween } from "../world/space.ts";

const SHOWN = { ships: 12, asteroids: 24, nearEachShip: 2 };

export function observe(state: SalvageState, player: number, config: SalvageConfig): unknown {
  const home = state.stations[player];
  const enemyHome = state.stations[1 - player];
  const yours = state.ships.filter(({ team }) => team === player);
  const enemies = state.ships.filter(({ team }) => team !== player);
  const shown = yours.slice(0, SHOWN.ships);
  const lookouts = [home, ...shown];
  return {
    turn: state.turn,
    turnsLeft: config.world.maxTurns - state.turn,
    yourTeam: player,
    yourStation: { x: home.x, y: home.y, vinyl: home.vinyl },
    enemyStation: { x: enemyHome.x, y: enemyHome.y, vinyl: enemyHome.vinyl },
    tonsAdrift: { vinyl: tonsOf("vinyl", state), uranium: tonsOf("uranium", state) },
    yourShips: shown.map((ship) => viewFrom(ship, state, config)),
    enemyShips: nearest(enemies, lookouts, SHOWN.ships, config).map(({ team, ...ship }) => ship),
    asteroids: nearest(state.asteroids, lookouts, SHOWN.asteroids, config),
    notShown: {
      yourShips: yours.length - shown.length,
      enemyShips: Math.max(0, enemies.length - SHOWN.ships),
      asteroids: Math.max(0, state.asteroids.length - SHOWN.asteroids),
    },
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
    nearest(bodies, [ship], SHOWN.nearEachShip, config);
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
