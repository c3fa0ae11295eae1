import type { Census } from "../../../core/contract.ts";
import { SURVIVAL } from "../components/intelligence.ts";
import type { Agents, Forage, Population } from "../world/live.ts";

type Figures = Record<string, number>;

/** How each species is doing, and all of them together. */
export function census(forage: Forage): Census {
  const sums = new Map([...forage.species].map(([name, tally]) => [name, { ...NOBODY, ...tally }]));
  const total = { ...NOBODY };
  for (const population of forage.agentPopulations) {
    addTo(sums.get(population.name) ?? total, count(forage.agents, population));
  }
  for (const sum of sums.values()) addTo(total, sum);
  return {
    total: figuresOf(total),
    groups: Object.fromEntries([...sums].map(([name, sum]) => [name, figuresOf(sum)])),
  };
}

const NOBODY = { alive: 0, dead: 0, energy: 0, hungry: 0, harvests: 0, recoveries: 0 };
type Sums = typeof NOBODY;

function count({ alive, energy, mode }: Agents, { first, end }: Population): Sums {
  let living = 0;
  let stored = 0;
  let hungry = 0;
  for (let row = first; row < end; row++) {
    if (!alive[row]) continue;
    living++;
    stored += energy[row];
    if (mode[row] === SURVIVAL) hungry++;
  }
  return { ...NOBODY, alive: living, dead: end - first - living, energy: stored, hungry };
}

function addTo(sum: Sums, part: Sums): void {
  for (const key of Object.keys(sum) as (keyof Sums)[]) sum[key] += part[key];
}

function figuresOf({ alive, dead, energy, hungry, harvests, recoveries }: Sums): Figures {
  const meanEnergy = alive === 0 ? 0 : energy / alive;
  return { alive, dead, meanEnergy, harvests, recoveries, inSurvivalMode: hungry };
}

/** The energy in each ledger account: by tribe, or with no players by species. */
export function energyByAccount({ agents, agentPopulations, tribes, species }: Forage): number[] {
  const balances = new Array<number>(tribes.length > 0 ? tribes.length : species.size).fill(0);
  for (const { account, first, end } of agentPopulations) {
    let stored = 0;
    for (let row = first; row < end; row++) stored += agents.energy[row];
    balances[account] += stored;
  }
  return balances;
}
