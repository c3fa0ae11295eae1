import type { Random } from "../../../core/determinism/random.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageShip, SalvageState, SalvageStation } from "../state.ts";
import { drawWave } from "./waves.ts";

export function openingState(config: SalvageConfig, random: Random): SalvageState {
  const { ship } = config;
  const stations = stationsOf(config);
  const ships = Array.from({ length: 2 * ship.count }, (_, id) =>
    dockedShip(id, stations[id < ship.count ? 0 : 1], config),
  );
  const asteroids = drawWave(config, random).map((body, i) => ({ id: ships.length + i, ...body }));
  return { turn: 0, stations, ships, asteroids };
}

export function stationsOf({ world }: SalvageConfig): SalvageStation[] {
  return [-world.size / 4, world.size / 4].map((at, team) => ({ team, x: at, y: at, vinyl: 0 }));
}

export function dockedShip(
  id: number,
  { team, x, y }: SalvageStation,
  { ship }: SalvageConfig,
): SalvageShip {
  return {
    id,
    team,
    x,
    y,
    vx: 0,
    vy: 0,
    heading: team * Math.PI,
    fuel: ship.fuelCapacity,
    fuelCapacity: ship.fuelCapacity,
    cargo: 0,
    cargoCapacity: ship.totalCapacity - ship.fuelCapacity,
    shields: ship.startShields,
    docked: true,
  };
}
