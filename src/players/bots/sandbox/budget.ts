// A unit of compute is one of QuickJS's interrupt checks: 10,000 calls and branches.
import type { ComputeBudget } from "../../../core/bot.ts";
import { DEFAULT_COMPUTE, type BotSettings } from "../options.ts";

/** The default budget stands for about a second. */
export const UNITS_PER_MS = DEFAULT_COMPUTE / 1000;

/** Start-up has the budget of this many turns, as it has their time outside the sandbox. */
const START_UP_TURNS = 10;

/** For work that the host does for a bot. */
export const CHARGES = { simulate: 0.25, smallCall: 0.002, perCharacter: 0.00002 };

/** The worker tells Ergon of the count each time that it has grown by this much. */
export const REPORT_EVERY_UNITS = 20;

/** Code that makes many objects takes a third as long for a unit, and a bare loop a hundredth. */
const WATCHDOG = { leastMs: 10_000, msPerUnit: 20 };

/** Built-ins such as `indexOf` work uncounted, so a clock follows far behind the count. */
export function watchdogMs(spentUnits: number): number {
  return Math.round(WATCHDOG.leastMs + WATCHDOG.msPerUnit * spentUnits);
}

/** A counted bot's spending in one match. It begins with start-up, which leaves the bank alone. */
export class ComputeMeter {
  /** In this turn, or in start-up. */
  spent = 0;
  private spentEarlier = 0;
  private hasStarted = false;
  private readonly perTurn: number;
  private bank: number;

  constructor({ compute, computeBank }: Pick<BotSettings, "compute" | "computeBank">) {
    this.perTurn = compute;
    this.bank = computeBank;
  }

  /** Gives what the bot is told of the turn that begins. */
  beginTurn(): ComputeBudget {
    if (this.hasStarted) this.bank = Math.min(this.bank, this.left);
    this.hasStarted = true;
    this.spentEarlier += this.spent;
    this.spent = 0;
    return { perTurn: this.perTurn, bank: this.bank };
  }

  spend(units: number): void {
    this.spent += units;
  }

  get left(): number {
    return Math.max(0, this.limit - this.spent);
  }

  /** What the bot's clock shows. */
  get nowMs(): number {
    return (this.spentEarlier + this.spent) / UNITS_PER_MS;
  }

  /** Why it forfeits, once it has spent too much. */
  get overrun(): string | undefined {
    if (this.spent <= this.limit) return undefined;
    if (!this.hasStarted)
      return `It used more than its ${this.limit} units of compute to start (--compute).`;
    const bank =
      this.bank > 0 ? `, and the ${Math.floor(this.bank)} left in its bank (--compute-bank)` : "";
    return `It used more than its ${this.perTurn} units of compute in one turn (--compute)${bank}.`;
  }

  private get limit(): number {
    return this.hasStarted ? this.perTurn + this.bank : START_UP_TURNS * this.perTurn;
  }
}
