import { oncePer } from "../../../core/data.ts";
import type { ForageBlueprint } from "../components/index.ts";
import { highest, lowest } from "../config/ranges.ts";
import { PerAgent } from "../ecs/per-agent.ts";
import type { Agents, Population, SharedForage } from "./live.ts";
import { mindOf } from "./policy.ts";

/** Keeps a bound on the safe side, however the arithmetic rounds. */
const SLACK = 1.001;
const ZERO = new PerAgent(0);

/** The energy burnt in walking a gap, in whole ticks. With no speed it is infinite. */
export function walkingCost(gap: number, walkSpeed: number, energyPerTick: number): number {
  const ticks = Math.ceil(gap / walkSpeed);
  return walkSpeed > 0 ? ticks * energyPerTick : ticks;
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

export function canReach(forage: SharedForage, row: number, food: number): boolean {
  const { agents, resources, harvestRadii } = forage;
  const radius = harvestRadii[resources.blueprint[food]];
  return squaredDistance(agents, row, resources, food) <= radius * radius;
}

/** The furthest that any agent of a blueprint walks on one unit of energy. NaN sets no bound. */
const longestStride = oncePer(
  (blueprint: ForageBlueprint) =>
    (SLACK * highest(blueprint, "motion.walkSpeed")) / lowest(blueprint, "metabolism.walking"),
);

/** How the agents of one population weigh a walk, in one tick. */
export class Trips {
  /** No trip is worth making that is longer than this for each unit of energy in the food. */
  readonly mostGapPerEnergy: number;
  private readonly walkSpeed: PerAgent;
  private readonly walking: PerAgent;
  private readonly reserveEnergy: PerAgent;
  private readonly always: boolean;

  constructor(
    private readonly forage: SharedForage,
    population: Population<"intelligence">,
  ) {
    const { motion, metabolism, intelligence } = population.settings;
    this.walkSpeed = motion?.walkSpeed ?? ZERO;
    this.walking = metabolism?.walking ?? ZERO;
    this.reserveEnergy = intelligence.reserveEnergy;
    this.always = mindOf(forage, population).trips === "always";
    this.mostGapPerEnergy = this.always ? Infinity : longestStride(population.blueprint);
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
