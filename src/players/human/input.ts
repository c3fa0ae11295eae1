import type { Player, Seat, Session } from "../../match/player.ts";
import type { Identity } from "../../replay/format.ts";

/** A person is asked for this turn's orders. */
export interface OrderRequest {
  player: number;
  turn: number;
  state: unknown;
  /** The rules in prose. The page cannot work them out for a game of your own. */
  briefing: string;
}

/** Where the people in one match are asked for orders, and hand them in. Nobody has a clock. */
export class HumanInput {
  private readonly open = new Map<OrderRequest, (orders: unknown) => void>();

  /** `changed` is called whenever a question is put, answered or withdrawn. */
  constructor(private readonly changed: () => void) {}

  seat({ name, kind, source, hash }: Identity): Player {
    return { name, kind, source, hash, join: (seat) => this.sessionFor(seat) };
  }

  questions(): OrderRequest[] {
    return [...this.open.keys()];
  }

  /** False when nobody asks that, as after a double click or from a second, stale page. */
  answer(player: number, turn: number, orders: unknown): boolean {
    const question = this.questionFor(player);
    if (question?.turn !== turn) return false;
    this.open.get(question)?.(orders);
    this.withdraw(player);
    return true;
  }

  private sessionFor({ game, config, player }: Seat): Session {
    const briefing = game.briefing(config);
    return {
      timed: false,
      act: ({ turn, state }) =>
        new Promise((resolve) => {
          this.open.set({ player, turn, state, briefing }, resolve);
          this.changed();
        }),
      leave: () => this.withdraw(player),
    };
  }

  private questionFor(player: number): OrderRequest | undefined {
    return this.questions().find((question) => question.player === player);
  }

  private withdraw(player: number): void {
    const question = this.questionFor(player);
    if (question && this.open.delete(question)) this.changed();
  }
}
