import type { Report } from "../replay/format.ts";
import { Stopwatch, within } from "./deadline.ts";
import type { LoadWatch } from "./load.ts";
import { plainOrders } from "./plain-orders.ts";
import { Forfeit, type Seat, type Session, type TurnView } from "./player.ts";

/** A session with its clock. */
export class Contestant {
  private bankMs: number;
  private lastMs: number | undefined;

  constructor(
    readonly session: Session,
    readonly seat: Seat,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.bankMs = seat.limits.bankMs;
  }

  async start(): Promise<void> {
    const { session } = this;
    const { startMs } = this.seat.limits;
    if (session.prepare) await this.untimed(session.prepare());
    if (!session.ready) return;
    if (!session.timed) return this.untimed(session.ready());
    const late = (): Forfeit => this.timeOut(`It was not ready within ${startMs} ms.`);
    const load = session.watchLoad?.(startMs);
    await within(session.ready(), startMs, late, this.signal, new Stopwatch(load));
  }

  async ask({ turn, state, events, rejected }: Omit<TurnView, "bankMs">): Promise<unknown> {
    const { session } = this;
    // It may be given a core before Ergon gets one back, so the watch starts before it is asked.
    const load = session.timed ? session.watchLoad?.(this.seat.limits.turnMs) : undefined;
    const askedAt = session.timed ? performance.now() : 0;
    const answer = session.act({ turn, state, events, rejected, bankMs: Math.floor(this.bankMs) });
    if (answer instanceof Promise)
      return plainOrders(await (session.timed ? this.timed(answer, load) : this.untimed(answer)));
    if (session.timed) this.charge(performance.now() - askedAt);
    return plainOrders(answer);
  }

  report(): Report {
    const report = this.session.report?.() ?? {};
    if (this.lastMs !== undefined) report.ms ??= Math.round(this.lastMs * 100) / 100;
    this.lastMs = undefined;
    return report;
  }

  private untimed<Value>(work: Promise<Value>): Promise<Value> {
    return within(work, Infinity, () => new Error(), this.signal);
  }

  private async timed(answer: Promise<unknown>, load?: LoadWatch): Promise<unknown> {
    // The others are asked in this same breath, which is Ergon's time and not this player's.
    await Promise.resolve();
    const limitMs = this.seat.limits.turnMs + this.bankMs;
    const late = (): Forfeit =>
      this.timeOut(`It used up its time bank: no answer within ${Math.round(limitMs)} ms.`);
    const stopwatch = new Stopwatch(load);
    try {
      return await within(answer, limitMs, late, this.signal, stopwatch);
    } finally {
      this.charge(stopwatch.stop());
    }
  }

  private timeOut(verdict: string): Forfeit {
    return new Forfeit("timeout", [verdict, this.session.timeOut?.()].filter(Boolean).join("\n"));
  }

  private charge(ms: number): void {
    this.lastMs = ms;
    this.bankMs = Math.max(0, this.bankMs - Math.max(0, ms - this.seat.limits.turnMs));
  }
}
