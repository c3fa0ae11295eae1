/** A page holds a whole match in memory, several times over once it is parsed. */
const MAX_LIVE_MEGABYTES = 200;

/** The lines of a match so far, kept so that a late page can catch up. */
export class Feed {
  readonly lines: string[] = [];
  over = false;
  cutShort: string | undefined;
  /** From this line on, the match is told anew. */
  restartsAt: number | undefined;
  private bytes = 0;
  private readonly waiting = new Set<() => void>();

  constructor(private readonly maxMegabytes = MAX_LIVE_MEGABYTES) {}

  add(text: string, isLast: boolean): void {
    if (this.over) return;
    this.bytes += Buffer.byteLength(text);
    if (this.bytes > this.maxMegabytes * 1024 * 1024) {
      const turns = Math.max(0, this.lines.length - 1);
      this.cutShort = `The live view ends at turn ${turns}: it holds at most ${this.maxMegabytes} MB.`;
    } else {
      this.lines.push(text);
    }
    this.over = isLast || this.cutShort !== undefined;
    this.announce();
  }

  /** Ends a partial account of the match with the whole one. */
  startAgainWith(lines: readonly string[]): void {
    this.restartsAt = this.lines.length;
    for (const line of lines) this.lines.push(line);
    this.end();
  }

  end(): void {
    this.over = true;
    this.announce();
  }

  announce(): void {
    for (const wake of this.waiting) wake();
    this.waiting.clear();
  }

  nextChange(): Promise<void> {
    return new Promise((wake) => this.waiting.add(wake));
  }
}
