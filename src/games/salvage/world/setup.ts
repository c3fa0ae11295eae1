import { cos, sin } from "../../../core/determinism/math.ts";
import { between, type Random } from "../../../core/determinism/random.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageAsteroid, SalvageShip, SalvageState, SalvageStation } from "../state.ts";

export function openingState(config: SalvageConfig, random: Random): SalvageState {
  const { world, ship, asteroid } = config;
  const stations = stationsOf(config);
  const ships = Array.from({ length: 2 * ship.count }, (_, id) =>
    dockedShip(id, stations[id < ship.count ? 0 : 1], config),
  );
  const asteroids = Array.from(
    { length: asteroid.vinylCount + asteroid.uraniumCount },
    (_, index): SalvageAsteroid => {
      const angle = between(random, -Math.PI, Math.PI);
      const speed = between(random, 0, world.maxSpeed);
      return {
        id: ships.length + index,
        material: index < asteroid.vinylCount ? "vinyl" : "uranium",
        x: 0,
        y: 0,
        vx: speed * cos(angle),
        vy: speed * sin(angle),
        mass: asteroid.startMass,
      };
    },
  );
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
