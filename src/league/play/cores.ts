import { isBotFromFiles, isModel, meterOf } from "../../players/kinds.ts";
import type { Batch } from "./batch.ts";

/** What a batch takes of its machine while it plays. */
export interface Demand {
  threads: number;
  cores: number;
  /** Whether one of its bots plays against the clock. */
  timed: boolean;
}

/** All the bots in a match think at once, each in its own thread or process. */
export function demandOf({ entrants, bots }: Pick<Batch, "entrants" | "bots">): Demand {
  const threads = entrants.some(isModel) ? 0 : 1;
  return {
    threads,
    cores: Math.max(threads, entrants.filter(isBotFromFiles).length),
    timed: entrants.some((entrant) => meterOf(entrant, bots) === "timed"),
  };
}

/**
 * Lets batches start in turn. While a bot's clock runs, it lets in no more work than there are
 * cores, so that no bot loses on time because of the league's own load.
 */
export class Cores {
  private readonly playing = new Set<Demand>();
  private readonly waiting: { demand: Demand; start: () => void }[] = [];

  constructor(private readonly supply: { threads: number; cores: number }) {}

  async use<Value>(wanted: Demand, work: () => Promise<Value>): Promise<Value> {
    if (wanted.cores === 0) return work();
    const demand = { ...wanted };
    await new Promise<void>((start) => {
      this.waiting.push({ demand, start });
      this.admit();
    });
    try {
      return await work();
    } finally {
      this.playing.delete(demand);
      this.admit();
    }
  }

  private admit(): void {
    while (this.waiting.length > 0 && this.fits(this.waiting[0].demand)) {
      const [{ demand, start }] = this.waiting.splice(0, 1);
      this.playing.add(demand);
      start();
    }
  }

  private fits(demand: Demand): boolean {
    const all = [...this.playing, demand];
    const suffices = (what: "threads" | "cores"): boolean =>
      all.reduce((total, each) => total + each[what], 0) <= this.supply[what];
    if (all.length === 1) return true;
    return suffices("threads") && (suffices("cores") || !all.some(({ timed }) => timed));
  }
}
