/** One account's books: `opening` plus the sum of `flows` is `closing`. Spending is negative. */
export interface Statement {
  opening: number;
  closing: number;
  flows: Record<string, number>;
}

/** Every change of energy, by account and cause. In a match each player has one account. */
export class Ledger<Cause extends string = string> {
  private readonly opening: readonly number[];
  private readonly totals: Float64Array;

  constructor(
    private readonly causes: readonly Cause[],
    opening: readonly number[],
  ) {
    this.opening = [...opening];
    this.totals = new Float64Array(opening.length * causes.length);
  }

  /** Looks the cause up by name, so a hot loop should add up first and post once. */
  post(account: number, cause: Cause, change: number): void {
    const column = this.causes.indexOf(cause);
    if (column < 0)
      throw new Error(`"${cause}" is not among the causes: ${this.causes.join(", ")}.`);
    if (!(account >= 0 && account < this.opening.length))
      throw new Error(`The ledger has no account ${account}. Give a player's number first.`);
    this.totals[account * this.causes.length + column] += change;
  }

  /** The same books, with room for more causes. */
  with(causes: readonly Cause[]): Ledger<Cause> {
    const wider = new Ledger([...new Set([...this.causes, ...causes])], this.opening);
    this.totals.forEach((total, i) => {
      const { length } = this.causes;
      wider.post(Math.floor(i / length), this.causes[i % length], total);
    });
    return wider;
  }

  statements(closing: readonly number[]): Statement[] {
    return this.opening.map((opening, account) => {
      const flows: Record<string, number> = {};
      this.causes.forEach((cause, column) => {
        flows[cause] = this.totals[account * this.causes.length + column];
      });
      return { opening, closing: closing[account], flows };
    });
  }
}
