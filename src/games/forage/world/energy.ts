// The ways in which an agent's energy rises and falls. Each caller posts what these give.
import type { Ledger } from "../../../core/ledger.ts";
import type { Swallowed } from "../components/ecology/stomach.ts";
import { STARVED, type Lifecycle } from "./lifecycle.ts";
import type { Agents, Population } from "./live.ts";
import type { Mind } from "./policy.ts";

type Living = Population<"vitality">;

/** Gives what fitted under `maxEnergy`. */
export function gain({ energy }: Agents, { settings }: Living, row: number, more: number): number {
  const before = energy[row];
  const maxEnergy = settings.vitality.maxEnergy.at(row);
  if (before >= maxEnergy) return 0;
  energy[row] = Math.min(before + more, maxEnergy);
  return energy[row] - before;
}

/** Fat pays for what energy cannot, and an agent with too little of both dies. Gives what was burnt. */
export function burn(
  agents: Agents,
  population: Living,
  row: number,
  cost: number,
  { life, ledger }: { life: Lifecycle; ledger: Ledger },
): number {
  const { energy, fat } = agents;
  if (energy[row] > cost) {
    energy[row] -= cost;
    return cost;
  }
  if (!fat?.[row]) return life.die(population, row, STARVED);
  const drawn = Math.min(cost - energy[row], fat[row]);
  ledger.post(population.account, "fat", drawn);
  fat[row] -= drawn;
  if (fat[row] === 0) return drawn + life.die(population, row, STARVED);
  energy[row] = 0;
  return cost;
}

export function hasRoomToEat({ stomach }: Agents, { settings }: Living, row: number): boolean {
  return !stomach || !settings.stomach || stomach[row].length < settings.stomach.capacity.at(row);
}

export function wantsToEat(agents: Agents, population: Living, row: number): boolean {
  const maxEnergy = population.settings.vitality.maxEnergy.at(row);
  return agents.energy[row] < maxEnergy && hasRoomToEat(agents, population, row);
}

/** Gives the energy that the agent gains at once, which is none if its stomach takes the unit. */
export function eat(
  agents: Agents,
  population: Living,
  row: number,
  energy: number,
  digestTicks = 0,
): number {
  const { stomach } = agents;
  if (digestTicks === 0 || !stomach || !population.blueprint.stomach)
    return gain(agents, population, row, energy);
  stomach[row] = [...stomach[row], { energy, ticksLeft: digestTicks }];
  return 0;
}

/** Whether its energy, with what it has yet to digest, is above `safeEnergy`. */
export function hasEnough({ energy, stomach }: Agents, row: number, { safeEnergy }: Mind): boolean {
  return energy[row] + (stomach ? undigested(stomach[row]) : 0) > safeEnergy.at(row);
}

export function undigested(units: readonly Swallowed[]): number {
  let total = 0;
  for (const { energy } of units) total += energy;
  return total;
}
