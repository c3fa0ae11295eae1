import type { MatchResult } from "../../replay/format.ts";
import { STALLS_TO_BENCH } from "../limits.ts";

/**
 * Takes a bot out of play once it keeps running out of time before its first orders, since each
 * such match holds a core for ten seconds. A crash costs no time, so it never leads here.
 */
export class Bench {
  private readonly stallsInARow = new Map<string, number>();

  constructor(private readonly onNotice?: (notice: string) => void) {}

  get names(): string[] {
    return [...this.stallsInARow.keys()].filter((name) => this.has(name)).sort();
  }

  /** The indexes of those that are benched. */
  placesIn(players: readonly string[]): number[] {
    return [...players.keys()].filter((i) => this.has(players[i]));
  }

  note({ players, turns }: MatchResult): void {
    for (const { name, forfeit } of players.filter((player) => !this.has(player.name))) {
      if (forfeit?.turn === 0 && forfeit.cause === "timeout") this.addStall(name);
      // A rival's forfeit may have ended the match before it was asked for any orders.
      else if (turns > 0) this.stallsInARow.delete(name);
    }
  }

  private has(name: string): boolean {
    return (this.stallsInARow.get(name) ?? 0) >= STALLS_TO_BENCH;
  }

  private addStall(name: string): void {
    this.stallsInARow.set(name, (this.stallsInARow.get(name) ?? 0) + 1);
    if (!this.has(name)) return;
    this.onNotice?.(
      `${name} is benched: it failed to start in ${STALLS_TO_BENCH} matches in a row, and loses the rest.`,
    );
  }
}
