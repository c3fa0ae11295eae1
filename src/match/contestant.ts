import type { Report } from "../replay/format.ts";
import { within } from "./deadline.ts";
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
    if (!this.session.ready) return;
    const { startMs } = this.seat.limits;
    const late = (): Forfeit => new Forfeit("timeout", `It was not ready within ${startMs} ms.`);
    await within(this.session.ready(), this.session.timed ? startMs : Infinity, late, this.signal);
  }

  async ask({ turn, state, events, rejected }: Omit<TurnView, "bankMs">): Promise<unknown> {
    const { timed } = this.session;
    const limitMs = timed ? this.seat.limits.turnMs + this.bankMs : Infinity;
    const late = (): Forfeit =>
      new Forfeit(
        "timeout",
        `It used up its time bank: no answer within ${Math.round(limitMs)} ms.`,
      );
    const startedAt = timed ? performance.now() : 0;
    try {
      const answer = this.session.act({
        turn,
        state,
        events,
        rejected,
        bankMs: Math.floor(this.bankMs),
      });
      return plainOrders(
        answer instanceof Promise ? await within(answer, limitMs, late, this.signal) : answer,
      );
    } finally {
      if (timed) this.charge(performance.now() - startedAt);
    }
  }

  report(): Report {
    const report = this.session.report?.() ?? {};
    if (this.lastMs !== undefined) report.ms ??= Math.round(this.lastMs * 100) / 100;
    this.lastMs = undefined;
    return report;
  }

  private charge(ms: number): void {
    this.lastMs = ms;
    this.bankMs = Math.max(0, this.bankMs - Math.max(0, ms - this.seat.limits.turnMs));
  }
}
