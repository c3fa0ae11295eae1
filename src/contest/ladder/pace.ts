/** A bot is slow if its matches take this long, and so many times as long as most bots' do. */
const SLOW = { ms: 2000, times: 4 };
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 600_000;

/** How each bot's matches have gone lately: how long they took, and whether they could be played. */
export class Pace {
  private readonly lastTwoMs = new Map<number, number[]>();
  private readonly pauses = new Map<number, { ms: number; until: number }>();

  played(bot: number, matchMs: number): void {
    this.lastTwoMs.set(bot, [...(this.lastTwoMs.get(bot) ?? []), matchMs].slice(-2));
    this.pauses.delete(bot);
  }

  /** Both bots of a failed pair pause. Only the one at fault fails again, and its pauses double. */
  failed(bot: number): void {
    const ms = Math.min(2 * (this.pauses.get(bot)?.ms ?? FIRST_PAUSE_MS / 2), LONGEST_PAUSE_MS);
    this.pauses.set(bot, { ms, until: Date.now() + ms });
  }

  isPausing(bot: number): boolean {
    return (this.pauses.get(bot)?.until ?? 0) > Date.now();
  }

  slowAmong(bots: readonly number[]): Set<number> {
    const times = bots.map((bot) => this.matchMs(bot)).sort((a, b) => a - b);
    const usualMs = times[Math.floor((times.length - 1) / 2)] ?? 0;
    return new Set(
      bots.filter((bot) => this.matchMs(bot) > Math.max(SLOW.ms, SLOW.times * usualMs)),
    );
  }

  /** The shorter of the last two, because one long match may be its opponent's doing. */
  private matchMs(bot: number): number {
    return Math.min(...(this.lastTwoMs.get(bot) ?? [0]));
  }
}
