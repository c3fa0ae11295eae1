// A kernel is a loop whose rows do not depend on each other, so that threads can share it.
import { mapValues, oncePer } from "../../../core/data.ts";
import { blockOf, blocksIn } from "../ecs/hot-loop.ts";
import { PerAgent } from "../ecs/per-agent.ts";
import { PointGrid } from "../world/grid.ts";
import type { Forage, Population, SharedForage } from "../world/live.ts";

export interface Kernel<Members extends Population, Args extends unknown[]> {
  /** Other threads look it up by this in `kernels.ts`. */
  readonly name: string;
  /**
   * Plays a block of a population. It writes to those rows alone, and reads nothing that another
   * row's play writes. It has no luck, events or ledger, whose order would show in the result.
   */
  run(forage: SharedForage, block: Members, ...args: Args): void;
}

export type AnyKernel = Kernel<Population, unknown[]>;

export function defineKernel<Members extends Population, Args extends unknown[]>(
  name: string,
  run: Kernel<Members, Args>["run"],
): Kernel<Members, Args> {
  return { name, run };
}

/** All that another thread needs to run a kernel. Cloning it copies no shared column. */
export interface Job {
  kernel: string;
  forage: SharedForage;
  /** It changes when the world's tables are replaced. */
  tablesId: number;
  population: Population;
  args: ({ grid: PointGrid } | { value: unknown })[];
}

/** Runs a kernel over a whole population, on every thread that the world has if that pays. */
export function spread<Members extends Population, Args extends unknown[]>(
  kernel: Kernel<Members, Args>,
  forage: Forage,
  population: Members,
  ...args: Args
): void {
  const { threads } = forage;
  const blocks = blocksIn(population);
  const play = (block: number): void => kernel.run(forage, blockOf(population, block), ...args);
  if (threads && population.end - population.first >= threads.leastRows)
    threads.share(jobOf(kernel.name, forage, population, args), blocks, play);
  else for (let block = 0; block < blocks; block++) play(block);
}

let tablesSeen = 0;
const idOf = oncePer<object, number>(() => tablesSeen++);

function jobOf(kernel: string, forage: Forage, population: Population, args: unknown[]): Job {
  const { foods, harvestRadii, bestFood, tribes, config } = forage;
  const [agents, resources] = [withoutLists(forage.agents), withoutLists(forage.resources)];
  const { world } = config;
  return {
    kernel,
    forage: { agents, resources, foods, harvestRadii, bestFood, tribes, config: { world } },
    tablesId: idOf(forage.agents),
    population,
    args: args.map((value) => (value instanceof PointGrid ? { grid: value } : { value })),
  };
}

function withoutLists<Table extends object>(table: Table): Table {
  const numbers = Object.entries(table).filter(([, column]) => !Array.isArray(column));
  return Object.fromEntries(numbers) as Table;
}

/** Plays blocks of a cloned job. A clone keeps no class, so those are given back first. */
export function playerOf(kernel: AnyKernel, job: Job): (block: number) => void {
  const population = { ...job.population, settings: settingsOf(job.population) };
  const args = job.args.map((arg) => ("grid" in arg ? PointGrid.fromClone(arg.grid) : arg.value));
  return (block) => kernel.run(job.forage, blockOf(population, block), ...args);
}

function settingsOf({ blueprint, settings }: Population): Population["settings"] {
  type Values = Record<string, Record<string, unknown>>;
  return mapValues(settings as Values, (values, component) =>
    mapValues(values, (value, key) => {
      const isNumber = typeof (blueprint as Values)[component][key] === "number";
      return isNumber ? Object.assign(new PerAgent(0), value) : value;
    }),
  );
}
