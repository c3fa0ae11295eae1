import { EventEmitter, once } from "node:events";
import { SpendingLimitError } from "../../../core/errors.ts";
import { figure } from "../../../core/wording.ts";
import { addSpending, NOTHING_SPENT, type Spending } from "../../../replay/model-record.ts";
import type { ModelOptions } from "../settings.ts";

type Limits = Pick<ModelOptions, "maxCost" | "maxTokens" | "spent" | "spentElsewhere" | "onSpend">;

interface Reservation extends Spending {
  /** The player has made no call yet, so nobody knows what one takes. */
  isGuess: boolean;
}

/**
 * Holds many players to one limit. A call is expected to take as much as that player's largest so
 * far, and starts only if that fits beside what is spent and what the calls in flight may take.
 */
export class Budget {
  private spent: Spending;
  private readonly inFlight = new Set<Reservation>();
  private readonly largest = new Map<string, Spending>();
  private readonly changes = new EventEmitter().setMaxListeners(0);

  constructor(private readonly limits: Limits) {
    this.spent = limits.spent ?? NOTHING_SPENT;
  }

  /** Waits for room, and gives the function to call at the end with what was used, if anything. */
  async reserve(
    player: string,
    guess: Spending,
    signal: AbortSignal,
  ): Promise<(used: Spending | undefined) => void> {
    for (;;) {
      const largest = this.largest.get(player);
      const { tokens, cost } = largest ?? guess;
      const reservation = { tokens, cost, isGuess: !largest };
      if (this.admits(reservation)) {
        this.inFlight.add(reservation);
        return (used) => this.settle(player, reservation, used);
      }
      await once(this.changes, "settled", { signal });
    }
  }

  /** Throws when waiting for the calls in flight could not help. */
  private admits(reservation: Reservation): boolean {
    const { maxCost, maxTokens } = this.limits;
    if (maxCost === undefined && maxTokens === undefined) return true;
    const others = [...this.inFlight];
    if (others.length > 0) {
      const isSecondGuess = reservation.isGuess && others.some(({ isGuess }) => isGuess);
      return !isSecondGuess && !this.objectionTo([...others, reservation]);
    }
    // A guess is no reason to stop, so a first call needs only something to be left.
    const least = { tokens: 1, cost: reservation.cost === 0 ? 0 : 1e-9 };
    const objection = this.objectionTo([reservation.isGuess ? least : reservation]);
    if (objection) throw new SpendingLimitError(objection);
    return true;
  }

  private objectionTo(reservations: readonly Spending[]): string | undefined {
    const { maxCost, maxTokens = Infinity, spentElsewhere = NOTHING_SPENT } = this.limits;
    const spent = addSpending(this.spent, spentElsewhere);
    const total = reservations.reduce(
      (sum, { tokens, cost }) => addSpending(sum, { tokens, cost: cost ?? 0 }),
      spent,
    );
    if (total.tokens > maxTokens)
      return `The limit of ${maxTokens} tokens leaves no room for another call: ${spent.tokens} are used.`;
    if (maxCost === undefined) return undefined;
    if (total.cost === null || spent.cost === null) {
      return `The limit of $${maxCost} cannot be kept, because the cost of a call is unknown. Give each model a price, or limit the tokens instead.`;
    }
    return total.cost > maxCost
      ? `The limit of $${maxCost} leaves no room for another call: $${figure(spent.cost)} is spent.`
      : undefined;
  }

  private settle(player: string, reservation: Reservation, used: Spending | undefined): void {
    this.inFlight.delete(reservation);
    this.changes.emit("settled");
    // A call that was turned away for nothing says nothing of the size of the next.
    if (!used || used.tokens === 0) return;
    const largest = this.largest.get(player) ?? NOTHING_SPENT;
    this.largest.set(player, {
      tokens: Math.max(largest.tokens, used.tokens),
      cost: Math.max(largest.cost ?? 0, used.cost ?? 0),
    });
    this.spent = addSpending(this.spent, used);
    this.limits.onSpend?.(this.spent);
  }
}
