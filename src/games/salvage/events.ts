import type { Material } from "./state.ts";

export interface ShieldLoss {
  ship: number;
  before: number;
  after: number;
}

export interface BeamHit {
  kind: "station" | "ship" | "asteroid";
  /** For a station, its team. */
  id: number;
  distance: number;
  /** The length of beam that was left at the target. */
  left: number;
  damage: number;
  /** A ship's shields, a station's vinyl, or an asteroid's tons, which are 0 once it shatters. */
  before: number;
  after: number;
}

/** `player` is the team of `ship`. */
type ShipEvent = { player: number; ship: number } & (
  | { type: "launch" | "dock" | "repulse"; station: number }
  /** `total` is what the station then holds. */
  | { type: "delivery"; station: number; tons: number; total: number }
  | { type: "jettison" | "meal"; asteroid: number; material: Material; tons: number }
  /** Fuel has become shields. */
  | { type: "charge"; before: number; after: number }
  | {
      type: "impact";
      other: { kind: "ship" | "asteroid"; id: number };
      impulse: number;
      shields: ShieldLoss[];
    }
  /** It runs to (x2, y2), which is not wrapped and so may lie beyond an edge. */
  | { type: "beam"; x2: number; y2: number; length: number; fuel: number; hit: BeamHit | null }
  | { type: "death"; cause: "impact" | "beam"; cargo: number; fuel: number; wreckage: number[] }
);

type AsteroidEvent = { player?: never; asteroid: number } & (
  | { type: "shatter"; material: Material; tons: number; fragments: number[] }
  | { type: "rebound"; station: number }
);

/** A wave has no one place, and is put at (0, 0). */
interface WaveEvent {
  player?: never;
  type: "wave";
  asteroids: number[];
}

/** Each happens at (x, y). Ships and asteroids go by their ids, and stations by their teams. */
export type SalvageEvent = { substep: number; x: number; y: number } & (
  ShipEvent | AsteroidEvent | WaveEvent
);
