import { lengthOf } from "../../../core/determinism/math.ts";
import type { ForageConfig } from "../config.ts";
import type { ForageAgent, ForageResource } from "../state.ts";
import { walkingCost } from "../world/trips.ts";

export function distanceBetween(a: { x: number; y: number }, b: { x: number; y: number }): number {
  return lengthOf(b.x - a.x, b.y - a.y);
}

/** The energy that an agent burns to come within reach of a resource; Infinity if it cannot walk. */
export function tripCost(
  agent: ForageAgent,
  resource: ForageResource,
  { blueprints }: ForageConfig,
): number {
  const { motion, metabolism } = blueprints[agent.blueprint];
  const reach = blueprints[resource.blueprint].harvestable?.harvestRadius ?? 0;
  const gap = distanceBetween(agent, resource) - reach;
  return gap <= 0 ? 0 : walkingCost(gap, motion?.walkSpeed ?? 0, metabolism?.walking ?? 0);
}

/** The nearest resource that has any units, at any distance; the earlier among equals. */
export function nearestFood(
  from: { x: number; y: number },
  resources: readonly ForageResource[],
): ForageResource | undefined {
  let nearest: ForageResource | undefined;
  let least = Infinity;
  for (const resource of resources) {
    const distance = resource.amount > 0 ? distanceBetween(from, resource) : Infinity;
    if (distance >= least) continue;
    nearest = resource;
    least = distance;
  }
  return nearest;
}
