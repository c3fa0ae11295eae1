// What a game gives the viewer. Nothing outside these folders knows which game it shows.
import type { GameEvent } from "../../../src/core/contract.ts";
import type { Point } from "../../../src/core/shapes.ts";
import type { Frame } from "../../../src/core/world.ts";
import type { TurnLine } from "../../../src/replay/format.ts";
import type { OrderEditor } from "../play/order-editor.ts";
import type { Moment } from "../replay/moment.ts";
import type { Art } from "../stage/atlas.ts";
import type { Area } from "../stage/camera.ts";
import type { Painter } from "../stage/painter.ts";

export interface Gauge {
  label: string;
  value: number;
  /** Left out where there is no limit. */
  max?: number;
  /** How full the bar is, if not `value` over `max`. */
  share?: number;
  color: number;
}

/** Something that can be selected, followed and inspected. */
export interface Body extends Point {
  radius: number;
  player?: number;
  /** What it is doing, in a few words. */
  status?: string;
  gauges: Gauge[];
  facts: Record<string, string | undefined>;
  /** The names of other bodies, under headings. Each can be selected from the inspector. */
  links?: Record<string, string[]>;
}

/** Figures to be charted over the turns. NaN leaves a gap. */
export interface Measure {
  title: string;
  /** What each figure stands for; a ledger account if left out. */
  lines?: readonly { name: string; color: number }[];
  /** The axis spans just the figures, and need not reach 0. */
  fitsRange?: boolean;
  read(frame: Frame): readonly number[];
}

export const SCORE: Measure = { title: "Score", read: ({ scores }) => scores };

/** What a scene is told about the match. */
export interface SceneContext<Config = unknown> {
  config: Config;
  /** The players' names. */
  accounts: readonly string[];
  first: Frame;
  /** The turns so far, of which a live match gets more. */
  turns: () => readonly TurnLine[];
}

export interface Scene<Picture = unknown, Event = GameEvent> {
  readonly world: Area;
  /** Otherwise y runs up the screen. */
  readonly yRunsDown?: boolean;
  /** The pictures of its own that it may draw. */
  readonly art?: readonly Art[];
  /** At normal speed. */
  readonly secondsPerTurn: number;
  /** What the score counts, in a word or two; "Score" if left out. */
  readonly scoreLabel?: string;
  /** How the game is won, in a sentence or two, for a person who plays it. */
  readonly goal?: string;
  readonly maxTurns?: number;
  /** In a simulation, whom the ledger's accounts stand for. */
  readonly groups?: readonly string[];
  /** Charted with energy and shields; the score if left out. */
  readonly measures?: readonly Measure[];
  /** The body that is selected at first. */
  readonly opensOn?: string;
  /** It has only shapes, and no bodies to inspect. */
  readonly isPlain?: boolean;
  /** How a person gives orders. */
  readonly editor: OrderEditor;

  draw(painter: Painter, moment: Moment<Picture, Event>, selected: string | undefined): void;
  /** A few words over the picture, such as the season. */
  caption?(moment: Moment<Picture, Event>): string | undefined;
  /** The name of every body, such as "ship 3". */
  bodies(moment: Moment<Picture, Event>): string[];
  body(moment: Moment<Picture, Event>, name: string): Body | undefined;
  /** The bodies that an event is about, with the chief one first. */
  bodiesIn(event: Event): string[];
  /** In a simulation, the group that an event is about. */
  groupIn?(event: Event): number | undefined;
  /** Whether an event deserves a mark on the timeline. */
  isKey(event: Event): boolean;
  /** The part of the world to keep in view; all of it if left out. `player` is giving orders. */
  action?(moment: Moment<Picture, Event>, player?: number): Area;
  /** The place inside the world that a place beyond its edge stands for. */
  wrap?(point: Point): Point;
}

/** "ship 3" is ["ship", 3]. */
export function kindAndId(name: string | undefined): [string, number] {
  const [kind, id] = (name ?? "").split(" ");
  return [kind, Number(id)];
}
