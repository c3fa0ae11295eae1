import { messageOf } from "../../../src/core/errors.ts";
import type { Point } from "../../../src/core/shapes.ts";
import type { OrderRequest } from "../../../src/server/protocol.ts";
import type { Changes } from "../changes.ts";
import type { LiveMatch } from "../replay/live.ts";
import type { Playback } from "../replay/playback.ts";
import type { Recording } from "../replay/recording.ts";
import type { Scene } from "../scenes/scene.ts";
import type { Painter } from "../stage/painter.ts";
import { forecastOf, type Forecast } from "./forecast.ts";
import type { Draft, Offer, OrderEditor } from "./order-editor.ts";
import { keep, recall } from "./storage.ts";

/** What a seat uses of the match on the page. */
interface SeatContext {
  readonly scene: Scene;
  readonly recording: Recording;
  readonly playback: Playback;
  readonly changes: Changes;
}

/** What a person has asked for beyond the turn in hand. It passes from each of their turns to the next. */
export interface Standing {
  /** Presses of Send that came while the last turn was still being played. */
  queuedTurns: number;
  /** Turns are sent by themselves until one of these goals is reached. */
  playsUntil?: string[];
}

export interface Seating {
  standing: Standing;
  /** Somebody else gives orders on this page too, so a press of Send is for one turn alone. */
  isShared: boolean;
  /** The last turn on this page was somebody else's. */
  needsHandover: boolean;
}

/** A person's place in one turn of a live match. */
export class Seat {
  readonly editor: OrderEditor;
  readonly standing: Standing;
  draft: Draft<unknown, unknown>;
  forecast: Forecast | undefined;
  /** Why the plan cannot be sent, or why sending it failed. */
  problem: string | undefined;
  /** Why playing on has stopped. */
  news: string | undefined;
  isSent = false;
  /** Until this person takes the page over, nothing can be sent in their name. */
  needsHandover: boolean;
  private readonly isShared: boolean;
  private readonly storageKey: string;

  constructor(
    readonly request: OrderRequest,
    private readonly viewing: SeatContext,
    private readonly live: Pick<LiveMatch, "token" | "send">,
    { standing, isShared, needsHandover }: Seating,
  ) {
    const { player, turn, state } = request;
    this.editor = viewing.scene.editor;
    this.standing = standing;
    this.storageKey = `plan ${live.token} ${player}`;
    const kept = recall(this.storageKey);
    const plan = kept?.turn === turn ? kept.plan : this.editor.begin(state, player, kept?.plan);
    this.draft = { state, player, plan, commanded: kept?.commanded };
    this.consider();
    this.stopIfNeeded();
    const wasAwaited = kept?.turn === turn && kept.needsHandover === true;
    this.needsHandover = wasAwaited || (needsHandover && !standing.playsUntil);
    this.isShared = isShared || wasAwaited;
    this.store();
  }

  get goals(): string[] {
    return this.editor.goals?.(this.draft.plan) ?? [];
  }

  readonly setPlan = (plan: unknown): void => {
    this.draft = { ...this.draft, plan };
    this.standing.playsUntil = this.news = undefined;
    this.consider();
    this.viewing.playback.seek(Infinity);
  };

  answers({ player, turn }: OrderRequest): boolean {
    return player === this.request.player && turn === this.request.turn;
  }

  /** Inspecting a body that is not one's own leaves the command where it was. */
  noteSelection(body: string | undefined): void {
    if (body !== undefined && !this.editor.commands?.(this.draft, body)) return;
    this.draft = { ...this.draft, commanded: body };
    this.store();
  }

  offerFor(body: string | undefined): Offer<unknown> | undefined {
    return body === undefined || !this.takesOrders
      ? undefined
      : this.editor.offer?.(this.draft, body);
  }

  /** Says whether that gave an order. */
  orderTo(target: string | Point): boolean {
    if (!this.takesOrders) return false;
    const plan =
      typeof target === "string"
        ? this.offerFor(target)?.plan
        : this.editor.goTo?.(this.draft, target);
    if (plan !== undefined) this.setPlan(plan);
    return plan !== undefined;
  }

  preview(painter: Painter): void {
    if (this.forecast && this.takesOrders)
      this.editor.preview?.(painter, this.draft, this.forecast.pictures);
  }

  takeOver(): void {
    this.needsHandover = false;
    this.store();
    this.viewing.changes.announce();
  }

  pressSend(): void {
    if (this.takesOrders) return void this.send();
    if (!this.isShared) this.standing.queuedTurns += 1;
    this.viewing.changes.announce();
  }

  playOn(): void {
    if (!this.takesOrders || this.goals.length === 0) return;
    this.standing.playsUntil = this.goals;
    void this.send();
  }

  stop(): void {
    Object.assign(this.standing, { queuedTurns: 0, playsUntil: undefined });
    this.viewing.changes.announce();
  }

  /** Sends a turn that has been asked for already. Playing on waits until the last one has been seen. */
  carryOn(): void {
    const { standing } = this;
    if (!this.takesOrders) return;
    if (standing.queuedTurns > 0) standing.queuedTurns -= 1;
    else if (!standing.playsUntil || !this.viewing.playback.isAtEnd) return;
    void this.send();
  }

  private get takesOrders(): boolean {
    return !this.isSent && !this.needsHandover;
  }

  private stopIfNeeded(): void {
    const { standing, goals, forecast, request } = this;
    if (!standing.playsUntil) return;
    if (standing.playsUntil.some((goal) => !goals.includes(goal)))
      this.news = "Stopped: a goal has been reached, or is gone.";
    else if (forecast?.warnings.some(({ turn }) => turn === request.turn))
      this.news = "Stopped: this turn would do harm.";
    if (this.news) standing.playsUntil = undefined;
  }

  private async send(): Promise<void> {
    const { playback } = this.viewing;
    const { player, turn } = this.request;
    this.isSent = true;
    playback.seek(Infinity);
    playback.setPlaying(true);
    try {
      await this.live.send({ player, turn, orders: this.editor.orders(this.draft) });
    } catch (error) {
      this.isSent = false;
      this.problem = messageOf(error);
      this.stop();
    }
  }

  private store(): void {
    const { plan, commanded } = this.draft;
    const { request, needsHandover } = this;
    keep(this.storageKey, { turn: request.turn, plan, commanded, needsHandover });
  }

  private consider(): void {
    this.store();
    this.problem = undefined;
    try {
      this.editor.orders(this.draft);
      this.forecast = forecastOf(this.draft, this.editor, this.viewing.recording);
    } catch (error) {
      this.problem = messageOf(error);
    }
  }
}
