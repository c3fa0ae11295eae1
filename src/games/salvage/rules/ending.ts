import { burnableVinyl } from "../world/bodies.ts";
import type { Salvage } from "../world/live.ts";
import { wavesLeft } from "../world/waves.ts";

export const DRAW_MARGIN_TONS = 0.001;

export function ending(world: Salvage): "turn-limit" | "decided" | "empty" | null {
  const { maxTurns, endsEarly } = world.config.world;
  if (world.turn >= maxTurns) return "turn-limit";
  if (isAbandoned(world)) return "empty";
  if (!endsEarly) return null;
  const [first, second] = [0, 1].map((team) => prospectsOf(team, world));
  if (first.least > second.most + DRAW_MARGIN_TONS) return "decided";
  if (second.least > first.most + DRAW_MARGIN_TONS) return "decided";
  return first.least === first.most && second.least === second.most ? "empty" : null;
}

function isAbandoned({ turn, stations, ships, config }: Salvage): boolean {
  const { emptyAfterTurns } = config.world;
  if (emptyAfterTurns === 0 || turn < emptyAfterTurns) return false;
  return stations.every(({ vinyl }) => vinyl === 0) && ships.every(({ cargo }) => cargo === 0);
}

/** The range in which a team's score must end, unless a team burns or fills the wrong station. */
function prospectsOf(team: number, world: Salvage): { least: number; most: number } {
  const station = world.stations[team];
  const hasShips = world.ships.some((ship) => ship.team === team);
  return {
    least: station.vinyl - (canFire(1 - team, world) ? burnableVinyl(station) : 0),
    most: station.vinyl + (hasShips ? vinylInPlay(world) : 0),
  };
}

function canFire(team: number, { ships, asteroids, turn, config }: Salvage): boolean {
  if (!ships.some((ship) => ship.team === team)) return false;
  // Fuel can change sides, as wreckage.
  return (
    ships.some(({ fuel }) => fuel > 0) ||
    asteroids.some(({ material }) => material === "uranium") ||
    wavesLeft(turn, config) * config.asteroid.uraniumCount > 0
  );
}

function vinylInPlay({ ships, asteroids, turn, config }: Salvage): number {
  let tons = wavesLeft(turn, config) * config.asteroid.vinylCount * config.asteroid.startMass;
  for (const { cargo } of ships) tons += cargo;
  for (const { material, mass } of asteroids) if (material === "vinyl") tons += mass;
  return tons;
}
