// The Swiss system: in each round, those who stand near each other and have not met sit together.
import type { Random } from "../../core/determinism/random.ts";
import { ratingsByRank, type Ranking } from "../statistics/plackett-luce.ts";
import { cheapest, Meetings } from "./tables.ts";

export class Swiss {
  private readonly meetings: Meetings;
  /** Drawn once. It orders the first round, and breaks every tie. */
  private readonly lots: number[];

  constructor(
    entrants: number,
    private readonly seats: number,
    random: Random,
  ) {
    this.meetings = new Meetings(entrants);
    this.lots = Array.from({ length: entrants }, random);
  }

  /** Takes the results of all the rounds so far. */
  nextRound(rankings: Iterable<Ranking>): number[][] {
    const { lots, meetings, seats } = this;
    const ratings = ratingsByRank(lots.length, rankings);
    const order = [...lots.keys()].sort((a, b) => ratings[b] - ratings[a] || lots[a] - lots[b]);
    const waiting = this.withoutByes(order);
    const tables: number[][] = [];
    while (waiting.length > 0) {
      const table: number[] = [];
      while (table.length < seats) {
        const next = cheapest(waiting, (entrant) => meetings.known(entrant, table));
        table.push(...waiting.splice(waiting.indexOf(next), 1));
      }
      tables.push(table);
    }
    for (const table of tables) this.avoidRematch(table, tables);
    for (const table of tables) meetings.add(table);
    return tables;
  }

  /** Those who are left over are the lowest of those who have sat out least. */
  private withoutByes(order: number[]): number[] {
    const played = (entrant: number): number => this.meetings.between(entrant, entrant);
    const due = order.toReversed().sort((a, b) => played(b) - played(a));
    const byes = due.slice(0, order.length % this.seats);
    return order.filter((entrant) => !byes.includes(entrant));
  }

  /** The last tables get whoever is left. They change seats with the nearest table where it helps. */
  private avoidRematch(table: number[], tables: number[][]): void {
    const place = tables.indexOf(table);
    const distance = (other: number[]): number => Math.abs(tables.indexOf(other) - place);
    if (this.rematchesAt(table) === 0) return;
    for (const other of tables.toSorted((a, b) => distance(a) - distance(b)).slice(1))
      for (const i of table.keys())
        for (const j of other.keys()) {
          const before = this.rematchesAt(table) + this.rematchesAt(other);
          const [own, theirs] = [table.with(i, other[j]), other.with(j, table[i])];
          if (this.rematchesAt(own) + this.rematchesAt(theirs) >= before) continue;
          [table[i], other[j]] = [other[j], table[i]];
          if (this.rematchesAt(table) === 0) return;
        }
  }

  private rematchesAt(table: number[]): number {
    return table.reduce((total, entrant) => total + this.meetings.known(entrant, table), 0);
  }
}
