// The world as `step` holds it: the state, plus each body's orders for the turn in play.
import type { Turn } from "../../../core/contract.ts";
import { cos, positiveAngle, sin } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import type { DuelConfig } from "../config.ts";
import type { DuelEvent } from "../events.ts";
import { ratesOf, type Beam, type Rates, type Stride, type Swing } from "./rates.ts";
import type { DuelBlast, DuelShip, DuelState, DuelTorpedo } from "../state.ts";

export const CAUSES = ["regen", "move", "rotate", "torpedo"] as const;
export type DuelTurn = Turn<DuelConfig, (typeof CAUSES)[number]>;

/** The heading as a unit vector too. Rotating that is far cheaper than trigonometry. */
interface Facing {
  heading: number;
  facingX: number;
  facingY: number;
}

export interface Ship extends DuelShip, Facing {
  player: number;
  stride: Stride;
  swing: Swing;
  beam: Beam;
  silenced: boolean;
  /** Gathered during a sub-step and taken at its end, so that two ships can destroy each other. */
  damageDue: number;
  paidSubsteps: number;
  regained: number;
  stall: Extract<DuelEvent, { type: "stall" }> | null;
  scorch: Extract<DuelEvent, { type: "scorch" }> | null;
  storm: Extract<DuelEvent, { type: "storm" }> | null;
}

export interface Torpedo extends DuelTorpedo, Facing {
  swing: Swing;
  fuseSeconds: number;
  guided: boolean;
}

export interface Duel {
  turn: number;
  ships: Ship[];
  torpedoes: Torpedo[];
  blasts: DuelBlast[];
  rates: Rates;
  events: DuelEvent[];
}

/** Once `map` is compiled it gives another kind of list, and all the rules are then compiled anew. */
export function restore(state: DuelState, config: DuelConfig): Duel {
  const rates = ratesOf(config);
  return {
    turn: state.turn,
    ships: Array.from(state.ships, (ship, player) => liveShip(ship, player, rates)),
    torpedoes: Array.from(state.torpedoes, (torpedo) => liveTorpedo(torpedo, rates)),
    blasts: Array.from(state.blasts, copyBlast),
    rates,
    events: [],
  };
}

export function snapshot({ turn, ships, torpedoes, blasts }: Duel): DuelState {
  return {
    turn,
    ships: ships.map(({ x, y, heading, shields, energy, phaser, phaserCooldown }) => {
      return { x, y, heading: positiveAngle(heading), shields, energy, phaser, phaserCooldown };
    }),
    torpedoes: torpedoes.map(({ id, owner, x, y, heading, energy }) => {
      return { id, owner, x, y, heading: positiveAngle(heading), energy };
    }),
    blasts: blasts.map(copyBlast),
  };
}

function liveShip(ship: DuelShip, player: number, rates: Rates): Ship {
  return {
    player,
    x: ship.x,
    y: ship.y,
    heading: ship.heading,
    facingX: 1,
    facingY: 0,
    shields: ship.shields,
    energy: ship.energy,
    phaser: ship.phaser,
    phaserCooldown: ship.phaserCooldown,
    stride: rates.strides.stop,
    swing: rates.shipSwings.none,
    beam: rates.beams[ship.phaser],
    silenced: false,
    damageDue: 0,
    paidSubsteps: 0,
    regained: 0,
    stall: null,
    scorch: null,
    storm: null,
  };
}

export function liveTorpedo(
  { id, owner, x, y, heading, energy }: DuelTorpedo,
  rates: Rates,
): Torpedo {
  const swing = rates.torpedoSwings.none;
  return {
    id,
    owner,
    x,
    y,
    heading,
    facingX: 1,
    facingY: 0,
    energy,
    swing,
    fuseSeconds: Infinity,
    guided: false,
  };
}

function copyBlast({ owner, x, y, age, damage }: DuelBlast): DuelBlast {
  return { owner, x, y, age, damage };
}

/** Each turn starts from the heading alone, since that is all that a snapshot keeps. */
export function alignFacing(body: Facing): void {
  body.heading = positiveAngle(body.heading);
  body.facingX = cos(body.heading);
  body.facingY = sin(body.heading);
}

export function squaredDistance(a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return dx * dx + dy * dy;
}
