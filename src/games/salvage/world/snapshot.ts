// Between the live world and the state that players see.
import type { StateHasher } from "../../../core/determinism/hash.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageAsteroid, SalvageState, SalvageStation } from "../state.ts";
import { BroadPhase } from "./broad-phase.ts";
import { copyShip, liveAsteroid, liveShip } from "./entities.ts";
import type { Salvage } from "./live.ts";
import { wrap } from "./space.ts";

export function restore(state: SalvageState, config: SalvageConfig): Salvage {
  const ships = state.ships.map(liveShip);
  return {
    config,
    turn: state.turn,
    nextId: state.nextId ?? firstFreeId(state, config),
    stations: state.stations.map((station) => liveStation(station, config)),
    ships,
    asteroids: state.asteroids.map((asteroid) => liveAsteroid(asteroid, config)),
    shipsById: new Map(ships.map((ship) => [ship.id, ship])),
    spawned: [],
    hasLosses: false,
    broadPhase: new BroadPhase(config, ships.length, state.asteroids.length),
    substep: 0,
    events: null,
  };
}

function liveStation(
  { team, x, y, vinyl, vault = 0 }: SalvageStation,
  { world, station }: SalvageConfig,
): SalvageStation {
  const live = { team, x: wrap(x, world.size), y: wrap(y, world.size), vinyl };
  return station.vaultShare > 0 ? { ...live, vault } : live;
}

function firstFreeId({ ships, asteroids }: SalvageState, config: SalvageConfig): number {
  const bodies = [...ships, ...asteroids];
  return bodies.reduce((free, { id }) => Math.max(free, id + 1), 2 * config.ship.count);
}

export function snapshot({ turn, stations, ships, asteroids, nextId }: Salvage): SalvageState {
  return {
    turn,
    stations: stations.map(copyStation),
    ships: ships.map(copyShip),
    asteroids: asteroids.map(copyAsteroid),
    nextId,
  };
}

function copyStation({ team, x, y, vinyl, vault }: SalvageStation): SalvageStation {
  return vault === undefined ? { team, x, y, vinyl } : { team, x, y, vinyl, vault };
}

function copyAsteroid({ id, material, x, y, vx, vy, mass }: SalvageAsteroid): SalvageAsteroid {
  return { id, material, x: x + 0, y: y + 0, vx: vx + 0, vy: vy + 0, mass };
}

export function hash(world: Salvage, hasher: StateHasher): void {
  hasher.add([world.turn, world.nextId, world.ships.length, world.asteroids.length]);
  for (const { x, y, vinyl, vault } of world.stations) {
    hasher.add(vault === undefined ? [x, y, vinyl] : [x, y, vinyl, vault]);
  }
  for (const ship of world.ships) {
    hasher.add([ship.id, ship.team, ship.x, ship.y, ship.vx, ship.vy, ship.heading]);
    hasher.add([ship.fuel, ship.fuelCapacity, ship.cargo, ship.cargoCapacity, ship.shields]);
    hasher.add(ship.docked);
  }
  for (const { id, material, x, y, vx, vy, mass } of world.asteroids) {
    hasher.add([id, x, y, vx, vy, mass]).add(material === "vinyl");
  }
}
