import type { Census, Reserve } from "../../../core/contract.ts";
import { plural } from "../../../core/wording.ts";
import { SURVIVAL } from "../components/intelligence.ts";
import type { ForageConfig } from "../config.ts";
import { periodsOf } from "../config/changes.ts";
import { highest, traitsOf } from "../config/ranges.ts";
import { numbersOf } from "../ecs/table.ts";
import type { ForageState, ForageTally } from "../state.ts";
import { traitColumn, type Agents, type Forage, type Population } from "../world/live.ts";

type Figures = Record<string, number>;

/** How each species is doing, and all of them together. */
export function census(forage: Forage): Census {
  const sums = new Map([...forage.species].map(([name, tally]) => [name, sumsOf(tally)]));
  for (const population of forage.agentPopulations) {
    addTo(sums.get(population.name) ?? {}, count(forage.agents, population));
  }
  const all = [...sums.values()].reduce(addTo, sumsOf({ harvests: 0, recoveries: 0 }));
  const groups = [...sums].map(([name, sum]): [string, Figures] => {
    const members = forage.agentPopulations.filter((population) => population.name === name);
    return [name, { ...figuresOf(forage, sum), ...traitFigures(forage, members) }];
  });
  return {
    total: { ...figuresOf(forage, all), ...traitFigures(forage, forage.agentPopulations) },
    groups: Object.fromEntries(groups),
    stocks: stocksOf(forage),
    notes: all.birthsPaused > 0 ? [pauseNote(forage.config, all.birthsPaused)] : [],
  };
}

function sumsOf(tally: ForageTally): Figures {
  return { alive: 0, bodies: 0, energy: 0, hungry: 0, ...tally };
}

function count({ alive, energy, mode }: Agents, { first, end }: Population): Figures {
  let living = 0;
  let stored = 0;
  let hungry = 0;
  for (let row = first; row < end; row++) {
    if (!alive[row]) continue;
    living++;
    stored += energy[row];
    if (mode[row] === SURVIVAL) hungry++;
  }
  return { alive: living, bodies: end - first - living, energy: stored, hungry };
}

function addTo(sum: Figures, part: Figures): Figures {
  for (const key in part) sum[key] = (sum[key] ?? 0) + part[key];
  return sum;
}

function figuresOf({ plan }: Forage, sums: Figures): Figures {
  const { alive, bodies, bodiesGone = 0, energy, hungry, harvests, recoveries } = sums;
  const dead = bodies + bodiesGone;
  const meanEnergy = alive === 0 ? 0 : energy / alive;
  const figures: Figures = {
    alive,
    dead,
    meanEnergy,
    harvests,
    recoveries,
    inSurvivalMode: hungry,
  };
  // Starving is what the dead did unless something else has counted them.
  const starved = Object.keys(sums)
    .filter((key) => key.startsWith("deaths."))
    .reduce((rest, key) => rest - sums[key], dead);
  for (const key of plan.tallies)
    figures[key] = key === "deaths.starved" ? starved : (sums[key] ?? 0);
  return figures;
}

/** Each trait's mean and standard deviation, over the living in whom it is heritable. */
function traitFigures({ agents, plan }: Forage, populations: readonly Population[]): Figures {
  const figures: Figures = {};
  for (const key of plan.traits) {
    const heirs = populations.filter(({ blueprint }) => key in traitsOf(blueprint));
    if (heirs.length === 0) continue;
    const values = numbersOf(agents, traitColumn(key));
    // Welford's method, which is exact when all are alike.
    let [living, mean, squares] = [0, 0, 0];
    for (const { first, end } of heirs) {
      for (let row = first; row < end; row++) {
        if (!agents.alive[row]) continue;
        const gap = values[row] - mean;
        mean += gap / ++living;
        squares += gap * (values[row] - mean);
      }
    }
    figures[`traits.${key}.mean`] = mean;
    figures[`traits.${key}.sd`] = Math.sqrt(squares / Math.max(living, 1));
  }
  return figures;
}

function stocksOf({ resources, resourcePopulations }: Forage): Figures {
  const stocks = new Map<string, number>();
  for (const { name, blueprint, first, end } of resourcePopulations) {
    if (!blueprint.harvestable) continue;
    let units = stocks.get(name) ?? 0;
    for (let row = first; row < end; row++) units += resources.amount[row];
    stocks.set(name, units);
  }
  return Object.fromEntries(stocks);
}

function pauseNote({ world }: ForageConfig, times: number): string {
  return `Births were paused at world.maxAgents (${world.maxAgents ?? ""} living agents), ${plural(times, "time")}.`;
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

/** An agent keeps what it has when a change lowers its capacity. */
export function reserves({ agents, tick }: ForageState, config: ForageConfig): Reserve[] {
  const soFar = periodsOf(config).filter((period) => period.tick <= tick);
  return agents.flatMap(({ blueprint, energy, fat, traits }) => {
    const capacity = (key: string): number =>
      traits?.[key] ?? Math.max(...soFar.map((s) => highest(s.config.blueprints[blueprint], key)));
    const own = { energy, capacity: capacity("vitality.maxEnergy") };
    return fat === undefined ? [own] : [own, { energy: fat, capacity: capacity("fat.capacity") }];
  });
}
