import { EventEmitter, once } from "node:events";
import { sha256Hex } from "../../core/determinism/hash.ts";
import { InputError } from "../../core/errors.ts";
import { Journal } from "../../match/journal.ts";
import { plainOrders } from "../../match/plain-orders.ts";
import type { Player, Seat, TurnView } from "../../match/player.ts";
import type { MatchResult } from "../../replay/format.ts";

/** Where a match stands for an agent: it is asked for orders, or the match is over. */
export type Moment = { seat: Seat } & ({ view: TurnView } | { result: MatchResult });

/**
 * Turns a match that calls its players into one that an agent calls. The match begins when the
 * agent first looks, since a host may start a server that nobody uses.
 */
export class AgentSeat {
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly journal = new Journal();
  private playing: Promise<Moment> | undefined;
  private request: { seat: Seat; view: TurnView; answer: (orders: unknown) => void } | undefined;

  constructor(
    private readonly name: string,
    private readonly play: (agent: Player) => Promise<MatchResult>,
  ) {}

  /** Waits while the others think. */
  async now(): Promise<Moment> {
    this.playing ??= this.playMatch();
    if (this.request) return { seat: this.request.seat, view: this.request.view };
    const waiting = new AbortController();
    const asked = once(this.changes, "asked", waiting).then(() => this.now());
    return Promise.race([this.playing, asked]).finally(() => waiting.abort());
  }

  /** Gives the next moment. With `turn`, orders that are sent twice cannot play two turns. */
  async act(orders: unknown, turn?: number, explanation?: string): Promise<Moment> {
    const moment = await this.now();
    if ("result" in moment) throw new InputError("The match is over. Call result.");
    const { request } = this;
    if (request?.view !== moment.view)
      throw new InputError(`Turn ${moment.view.turn} already has its orders. Call observe.`);
    if (turn !== undefined && turn !== request.view.turn)
      throw new InputError(`It is turn ${request.view.turn}, not ${turn}. Call observe.`);
    if (explanation) this.journal.addLine(explanation);
    this.request = undefined;
    request.answer(plainOrders(orders));
    return this.now();
  }

  /** Undefined if the match never began. */
  async result(): Promise<MatchResult | undefined> {
    const last = await this.playing;
    return last && "result" in last ? last.result : undefined;
  }

  private async playMatch(): Promise<Moment> {
    const seats: Seat[] = [];
    const result = await this.play({
      ...{ name: this.name, kind: "agent", source: "mcp", hash: sha256Hex("mcp") },
      join: (seat) => {
        seats.push(seat);
        return {
          timed: false,
          act: (view) =>
            new Promise((answer) => {
              this.request = { seat, view, answer };
              this.changes.emit("asked");
            }),
          report: () => this.journal.take(),
          leave: () => (this.request = undefined),
        };
      },
    });
    return { seat: seats[0], result };
  }
}
