import { PerAgent } from "../ecs/per-agent.ts";
import type { Agents, Forage, Population } from "./live.ts";
import { mindOf } from "./policy.ts";

const ZERO = new PerAgent(0);

/** The energy burnt in walking a gap, in whole ticks. */
export function walkingCost(gap: number, walkSpeed: number, energyPerTick: number): number {
  return walkSpeed > 0 ? Math.ceil(gap / walkSpeed) * energyPerTick : Infinity;
}

/** From an agent to a row of either table. */
export function squaredDistance(
  agents: Agents,
  row: number,
  table: { x: Float64Array; y: Float64Array },
  other: number,
): number {
  const dx = table.x[other] - agents.x[row];
  const dy = table.y[other] - agents.y[row];
  return dx * dx + dy * dy;
}

export function canReach({ agents, resources, foods }: Forage, row: number, food: number): boolean {
  const { harvestRadius } = foods[resources.blueprint[food]];
  return squaredDistance(agents, row, resources, food) <= harvestRadius * harvestRadius;
}

/** How the agents of one population weigh a walk, in one tick. */
export class Trips {
  private readonly walkSpeed: PerAgent;
  private readonly walking: PerAgent;
  private readonly reserveEnergy: PerAgent;
  private readonly always: boolean;

  constructor(
    private readonly forage: Forage,
    population: Population<"intelligence">,
  ) {
    const { motion, metabolism, intelligence } = population.settings;
    this.walkSpeed = motion?.walkSpeed ?? ZERO;
    this.walking = metabolism?.walking ?? ZERO;
    this.reserveEnergy = intelligence.reserveEnergy;
    this.always = mindOf(forage, population).trips === "always";
  }

  /** Of coming within `radius` of a resource that is further off than that. */
  cost(row: number, resource: number, radius: number): number {
    const { agents, resources } = this.forage;
    const gap = Math.sqrt(squaredDistance(agents, row, resources, resource)) - radius;
    const overhead = (agents.upkeepRate?.[row] ?? 0) + (agents.coldRate?.[row] ?? 0);
    return walkingCost(gap, this.walkSpeed.at(row), this.walking.at(row) + overhead);
  }

  costToFood(row: number, food: number): number {
    const { resources, foods } = this.forage;
    return this.cost(row, food, foods[resources.blueprint[food]].harvestRadius);
  }

  canAfford(row: number, cost: number): boolean {
    return this.forage.agents.energy[row] - cost >= this.reserveEnergy.at(row);
  }

  isWorth(row: number, food: number, cost: number): boolean {
    if (this.always) return cost < Infinity;
    const { resources, foods } = this.forage;
    const worth = resources.amount[food] * foods[resources.blueprint[food]].energyValue;
    return cost < worth && this.canAfford(row, cost);
  }
}
