import type { ComponentChildren } from "preact";
import type { Point } from "../../../src/core/shapes.ts";
import type { Painter } from "../stage/painter.ts";

/** A person's turn, and what they have in mind for it so far. */
export interface Draft<State, Plan> {
  state: State;
  player: number;
  plan: Plan;
}

export interface Click {
  at: Point;
  /** The body under the pointer. */
  body: string | undefined;
  selected: string | undefined;
}

export interface EditorActions<Plan> {
  setPlan: (plan: Plan) => void;
  selected: string | undefined;
  select: (body: string | undefined) => void;
}

/**
 * How a person gives one game's orders. A plan is plain data, and may span turns, such as
 * "fly to that asteroid"; the orders for each turn are worked out from it.
 */
export interface OrderEditor<State = unknown, Plan = unknown, Picture = unknown> {
  /** The plan with which a turn begins, given the one of the turn before. */
  begin(state: State, player: number, last: Plan | undefined): Plan;
  orders(draft: Draft<State, Plan>): unknown;
  controls(draft: Draft<State, Plan>, hands: EditorActions<Plan>): ComponentChildren;
  /** The plan after a click on the stage, or nothing if the click gives no order. */
  click?(draft: Draft<State, Plan>, click: Click): Plan | undefined;
  /** Draws the turn as it would go, from its pictures in order. */
  preview?(painter: Painter, draft: Draft<State, Plan>, pictures: readonly Picture[]): void;
}
