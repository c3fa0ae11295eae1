import { addAsteroid, flushBodies, type Salvage, type SalvageTurn } from "../world/live.ts";
import { drawWave, turnsToNextWave } from "../world/waves.ts";

/** A wave comes at the very end of a turn, so both teams see it before it can touch anything. */
export function bringWave(world: Salvage, turn: SalvageTurn): void {
  if (turnsToNextWave(world.turn, world.config) !== 1) return;
  const asteroids = drawWave(world.config, turn.random).map((arrival) =>
    addAsteroid(world, arrival.material, arrival.mass, arrival),
  );
  flushBodies(world);
  if (asteroids.length === 0) return;
  world.events?.push({ type: "wave", substep: world.substep, x: 0, y: 0, asteroids });
}
