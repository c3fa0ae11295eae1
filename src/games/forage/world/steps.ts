// Setting out, and taking one step.
import { clamp, lengthOf } from "../../../core/determinism/math.ts";
import { between, type Random } from "../../../core/determinism/random.ts";
import { WALKING } from "../components/motion.ts";
import type { Size } from "../config/populations.ts";
import type { Agents, Forage, SharedForage } from "./live.ts";

export function walkTo({ agents, resources }: SharedForage, row: number, resource: number): void {
  agents.motion[row] = WALKING;
  agents.destinationX[row] = resources.x[resource];
  agents.destinationY[row] = resources.y[resource];
}

export function isWalkingTo(
  { agents, resources }: SharedForage,
  row: number,
  resource: number,
): boolean {
  return (
    agents.motion[row] === WALKING &&
    agents.destinationX[row] === resources.x[resource] &&
    agents.destinationY[row] === resources.y[resource]
  );
}

/** To a random point within `radius` on each axis, clamped to the walls. */
export function stroll(
  { agents, config }: Forage,
  row: number,
  radius: number,
  random: Random,
): void {
  const { width, height } = config.world;
  agents.motion[row] = WALKING;
  agents.destinationX[row] = clamp(agents.x[row] + between(random, -radius, radius), 0, width);
  agents.destinationY[row] = clamp(agents.y[row] + between(random, -radius, radius), 0, height);
}

/** Moves an agent straight toward its destination, and says whether it is there. */
export function advance(agents: Agents, row: number, speed: number, world: Size): boolean {
  const { x, y, destinationX, destinationY } = agents;
  const dx = destinationX[row] - x[row];
  const dy = destinationY[row] - y[row];
  const distance = lengthOf(dx, dy);
  if (distance > 0 && speed > 0) agents.moved[row] = 1;
  if (distance <= speed) {
    x[row] = destinationX[row];
    y[row] = destinationY[row];
    return true;
  }
  // Rounding could carry a step that ends just short of a wall through it.
  x[row] = Math.max(0, Math.min(x[row] + (dx / distance) * speed, world.width));
  y[row] = Math.max(0, Math.min(y[row] + (dy / distance) * speed, world.height));
  return false;
}
