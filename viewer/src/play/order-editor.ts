import type { ComponentChildren } from "preact";
import type { GameEvent } from "../../../src/core/contract.ts";
import type { Point } from "../../../src/core/shapes.ts";
import type { Painter } from "../stage/painter.ts";

/** A person's turn, and what they have in mind for it so far. */
export interface Draft<State, Plan> {
  state: State;
  player: number;
  plan: Plan;
  /** The person's own body that was selected last, which takes the next order. */
  commanded?: string;
}

export interface EditorActions<Plan> {
  setPlan: (plan: Plan) => void;
  select: (body: string | undefined) => void;
}

/** An order that a person could give, and the plan that would follow. */
export interface Offer<Plan> {
  label: string;
  plan: Plan;
}

/** One turn as it would go if the plan stood and nobody else gave orders. */
export interface ForeseenTurn<State, Event> {
  turn: number;
  before: State;
  after: State;
  events: readonly Event[];
}

export interface Warning {
  /** The first turn in which it comes about. */
  turn: number;
  text: string;
}

/**
 * How a person gives one game's orders. A plan is plain data, and may span turns, such as
 * "fly to that asteroid"; the orders for each turn are worked out from it.
 */
export interface OrderEditor<
  State = unknown,
  Plan = unknown,
  Picture = unknown,
  Event = GameEvent,
> {
  /** How many turns the forecast looks ahead; 1 if left out. */
  readonly forecastTurns?: number;

  /** The plan with which a turn begins, given the one of the turn before. */
  begin(state: State, player: number, last: Plan | undefined): Plan;
  orders(draft: Draft<State, Plan>): unknown;
  controls(draft: Draft<State, Plan>, actions: EditorActions<Plan>): ComponentChildren;
  /** Whether this body takes the person's orders. */
  commands?(draft: Draft<State, Plan>, body: string): boolean;
  /** The plan after a click on open ground. */
  goTo?(draft: Draft<State, Plan>, place: Point): Plan | undefined;
  /** The order that can be given about a body. A click on the body only inspects it. */
  offer?(draft: Draft<State, Plan>, body: string): Offer<Plan> | undefined;
  /** Names each goal that stands in a plan. `begin` drops one that has been reached. */
  goals?(plan: Plan): string[];
  /** The harm that the person's side would come to, with the gravest first. */
  warnings?(turns: readonly ForeseenTurn<State, Event>[], player: number): Warning[];
  /** Draws the turn as it would go, from its pictures in order. */
  preview?(painter: Painter, draft: Draft<State, Plan>, pictures: readonly Picture[]): void;
}
