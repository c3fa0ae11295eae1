import type { Counted } from "../../../src/core/contract.ts";
import { messageOf } from "../../../src/core/errors.ts";
import type { Statement } from "../../../src/core/ledger.ts";
import type { Rejection } from "../../../src/core/orders.ts";
import type { OrderRequest } from "../../../src/server/protocol.ts";
import type { Changes } from "../changes.ts";
import { recordClip, strideFor } from "../replay/clip.ts";
import type { LiveMatch } from "../replay/live.ts";
import type { Playback } from "../replay/playback.ts";
import type { Recording } from "../replay/recording.ts";
import type { Scene } from "../scenes/scene.ts";
import type { Painter } from "../stage/painter.ts";
import type { Click, Draft, OrderEditor } from "./order-editor.ts";

/** The turn as it would go if nobody else gave orders. */
export interface Forecast {
  pictures: unknown[];
  statement: Statement;
  rejected: readonly Rejection[];
}

/** What a seat uses of the match on the page. */
interface SeatContext {
  readonly scene: Scene;
  readonly recording: Recording;
  readonly playback: Playback;
  readonly changes: Changes;
}

/** What is kept in the tab's storage, so that a reload loses nothing. */
interface Kept {
  turn: number;
  plan: unknown;
}

/** A person's place in one turn of a live match. */
export class Seat {
  readonly editor: OrderEditor;
  draft: Draft<unknown, unknown>;
  forecast: Forecast | undefined;
  /** Why the plan cannot be sent, or why sending it failed. */
  problem: string | undefined;
  isSent = false;
  private readonly storageKey: string;

  constructor(
    readonly question: OrderRequest,
    private readonly viewing: SeatContext,
    private readonly live: LiveMatch,
  ) {
    const { player, turn, state } = question;
    this.editor = viewing.scene.editor;
    this.storageKey = `plan ${live.token} ${player}`;
    const kept = recall(this.storageKey);
    const plan = kept?.turn === turn ? kept.plan : this.editor.begin(state, player, kept?.plan);
    this.draft = { state, player, plan };
    this.consider();
  }

  readonly setPlan = (plan: unknown): void => {
    this.draft = { ...this.draft, plan };
    this.consider();
    this.viewing.playback.seek(Infinity);
  };

  answers({ player, turn }: OrderRequest): boolean {
    return player === this.question.player && turn === this.question.turn;
  }

  /** Says whether the click gave an order. */
  click(click: Click): boolean {
    const plan = this.isSent ? undefined : this.editor.click?.(this.draft, click);
    if (plan !== undefined) this.setPlan(plan);
    return plan !== undefined;
  }

  preview(painter: Painter): void {
    if (this.forecast && !this.isSent)
      this.editor.preview?.(painter, this.draft, this.forecast.pictures);
  }

  async send(): Promise<void> {
    if (this.isSent) return;
    const { playback, changes } = this.viewing;
    const { player, turn } = this.question;
    this.isSent = true;
    playback.seek(Infinity);
    playback.setPlaying(true);
    try {
      await this.live.send({ player, turn, orders: this.editor.orders(this.draft) });
    } catch (error) {
      this.isSent = false;
      this.problem = messageOf(error);
      changes.announce();
    }
  }

  private consider(): void {
    keep(this.storageKey, { turn: this.question.turn, plan: this.draft.plan });
    this.problem = undefined;
    try {
      this.forecast = this.foresee(this.editor.orders(this.draft));
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  private foresee(orders: unknown): Forecast | undefined {
    const { rules, config, header, substeps } = this.viewing.recording;
    const { state, player } = this.draft;
    // Like a bot's forecast, it does not use the match's seed, and so gives no luck away.
    const world = rules?.restore(state as Counted, { seed: 0, config });
    if (!world) return undefined;
    const everyone = header.players.map((_, seat) => (seat === player ? orders : {}));
    const stride = strideFor(substeps, JSON.stringify(header.frame).length);
    const { frames, rejected } = recordClip(world, everyone, substeps, stride);
    const pictures = frames.map(({ scene }) => scene);
    return { pictures, rejected, statement: world.ledger()[player] };
  }
}

/** Stands in for the tab's storage where a browser forbids it or finds it full. */
const remembered = new Map<string, Kept>();

function keep(key: string, kept: Kept): void {
  remembered.set(key, kept);
  try {
    sessionStorage.setItem(key, JSON.stringify(kept));
  } catch {
    // Only a reload will notice.
  }
}

function recall(key: string): Kept | null {
  try {
    return (
      remembered.get(key) ?? (JSON.parse(sessionStorage.getItem(key) ?? "null") as Kept | null)
    );
  } catch {
    return null;
  }
}
