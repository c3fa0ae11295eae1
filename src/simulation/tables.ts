// Tidy data over time: each row is one species, food or agent in one tick.
import type { Census } from "../core/contract.ts";
import { InputError } from "../core/errors.ts";
import type { World } from "../core/world.ts";
import { CsvFile, type CsvRow } from "../files/csv-file.ts";
import { censusOf, groupsOf } from "../match/census.ts";

export interface TableFiles {
  /** One row for each tick and species. */
  csv?: string;
  /** One row for each tick and food. */
  foodCsv?: string;
  /** One row for each tick and living agent. */
  agentCsv?: string;
}

type Rows = (tick: number, census: Census, world: World) => Iterable<CsvRow>;

const ROWS: Record<keyof TableFiles, Rows> = {
  csv: (tick, census) =>
    groupsOf(census).map(([species, figures]) => ({ tick, species, ...figures })),
  foodCsv: (tick, { stocks = {} }) =>
    Object.entries(stocks).map(([food, stock]) => ({ tick, food, stock })),
  *agentCsv(tick, _, world) {
    for (const individual of world.individuals() ?? []) yield { tick, ...individual };
  },
};

export const TABLES = Object.keys(ROWS) as (keyof TableFiles)[];

export class Tables {
  private readonly open: { file: CsvFile; rows: Rows }[] = [];
  private lastTick = 0;

  /** They get each tick that `every` divides, and the last. */
  constructor(
    private readonly files: TableFiles,
    private readonly every: number,
  ) {}

  watch(world: World, tick: number): void {
    if (tick === 0) this.start(world);
    else if (tick % this.every === 0) this.add(world, tick);
  }

  finish(world: World, tick: number): void {
    if (tick !== this.lastTick) this.add(world, tick);
  }

  close(): void {
    const last = this.open.pop();
    try {
      last?.file.close();
    } finally {
      if (last) this.close();
    }
  }

  private start(world: World): void {
    const wanted = TABLES.filter((table) => this.files[table] !== undefined);
    if (wanted.length === 0) return;
    const census = censusOf(world);
    if (wanted.includes("foodCsv") && !census.stocks)
      throw new InputError("This game's census has no stocks, so there is no CSV by food.");
    if (wanted.includes("agentCsv") && !world.individuals())
      throw new InputError("This game lists no individuals, so there is no CSV by agent.");
    for (const table of wanted) {
      const file = new CsvFile(this.files[table] as string);
      this.open.push({ file, rows: ROWS[table] });
      file.addHeaderFor(ROWS[table](0, census, world));
    }
  }

  private add(world: World, tick: number): void {
    if (this.open.length === 0) return;
    const census = censusOf(world);
    for (const { file, rows } of this.open) {
      if (!file.hasHeader) file.addHeaderFor(rows(tick, census, world));
      file.add(rows(tick, census, world));
    }
    this.lastTick = tick;
  }
}
