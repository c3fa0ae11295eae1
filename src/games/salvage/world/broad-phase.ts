// The broad phase, which keeps the cost of a turn in step with the number of bodies.
//
// Each body is anchored where it stands, and paired with those that it could touch while both stay
// within a margin. The margin is about a turn's travel, so most sub-steps only look at a few pairs.
// A body that is new, or has left its margin by a jump, is anchored and paired again.
import type { Point } from "../../../core/shapes.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageStation } from "../state.ts";
import type { Asteroid, Ship } from "./entities.ts";
import { Grid } from "./grid.ts";
import { isWithin } from "./space.ts";

/** A wider margin, in ship's radii, would pair a fast body with too much of the world. */
const WIDEST_MARGIN = 2.5;
/** Widens each search by this share of the world, so that rounding hides no body at its edge. */
const SLACK = 1e-9;

/** `reach` is the distance at which the two touch. Of two ships, the first has the lower id. */
export type Pair = { reach: number } & (
  | { kind: "ship-station"; first: Ship; second: SalvageStation }
  | { kind: "ship-ship"; first: Ship; second: Ship }
  | { kind: "ship-asteroid"; first: Ship; second: Asteroid }
  | { kind: "asteroid-station"; first: Asteroid; second: SalvageStation }
);

export interface Bodies {
  stations: readonly SalvageStation[];
  ships: readonly Ship[];
  asteroids: readonly Asteroid[];
}

export class BroadPhase {
  /** Every pair that touches is here, perhaps twice, among others that do not. */
  pairs: Pair[] = [];
  private readonly ships: Grid<Ship>;
  private readonly asteroids: Grid<Asteroid>;
  private readonly margin: number;
  /** How far a body may be from its anchor, with the slack. */
  private readonly padding: number;
  private largestRadius = 0;

  constructor(
    private readonly config: SalvageConfig,
    ships: number,
    asteroids: number,
  ) {
    const { size, maxSpeed, subSteps } = config.world;
    this.ships = new Grid(size, ships);
    this.asteroids = new Grid(size, asteroids);
    const travel = (1.001 * maxSpeed * (subSteps - 1)) / subSteps;
    this.margin = Math.min(travel, WIDEST_MARGIN * config.ship.radius);
    this.padding = this.margin + SLACK * size;
  }

  /** Anchors everything anew. */
  reset({ stations, ships, asteroids }: Bodies): void {
    this.pairs = [];
    this.largestRadius = 0;
    this.ships.clear(ships.length);
    this.asteroids.clear(asteroids.length);
    for (const asteroid of asteroids) this.anchorAsteroid(asteroid, stations);
    for (const ship of ships) {
      if (ship.docked) ship.anchorX = Infinity;
      else this.anchorShip(ship, stations);
    }
  }

  /** Catches up with whatever has happened since. */
  update(bodies: Bodies): void {
    const { stations, ships, asteroids } = bodies;
    if (!this.ships.hasRoomFor(ships.length) || !this.asteroids.hasRoomFor(asteroids.length)) {
      this.reset(bodies);
      return;
    }
    for (const asteroid of asteroids) {
      if (!this.hasLeftMargin(asteroid)) continue;
      this.anchorAsteroid(asteroid, stations);
      this.pairWithShips(asteroid);
    }
    for (const ship of ships) {
      if (!ship.docked && this.hasLeftMargin(ship)) this.anchorShip(ship, stations);
    }
  }

  /** At least the ships and asteroids whose discs come within `reach` of a wrapped place. */
  around({ x, y }: Point, reach: number): Omit<Bodies, "stations"> {
    const ships = this.ships.near(x, y, reach + this.config.ship.radius + this.padding);
    const asteroids = this.asteroids.near(x, y, reach + this.largestRadius + this.padding);
    return {
      ships: ships.filter(({ destroyed }) => !destroyed),
      asteroids: asteroids.filter(({ destroyed }) => !destroyed),
    };
  }

  private hasLeftMargin({ x, y, anchorX, anchorY }: Ship | Asteroid): boolean {
    const dx = x - anchorX;
    const dy = y - anchorY;
    return dx * dx + dy * dy > this.margin * this.margin;
  }

  private anchorAsteroid(first: Asteroid, stations: Bodies["stations"]): void {
    const x = (first.anchorX = first.x);
    const y = (first.anchorY = first.y);
    const reach = first.radius + this.config.station.radius;
    for (const second of stations) {
      if (isWithin(second.x - x, second.y - y, reach + this.padding, this.config.world.size)) {
        this.pairs.push({ kind: "asteroid-station", reach, first, second });
      }
    }
    if (first.radius > this.largestRadius) this.largestRadius = first.radius;
    this.asteroids.add(first);
  }

  private pairWithShips(second: Asteroid): void {
    const reach = this.config.ship.radius + second.radius;
    for (const first of this.ships.near(second.x, second.y, reach + 2 * this.padding)) {
      this.pairs.push({ kind: "ship-asteroid", reach, first, second });
    }
  }

  private anchorShip(ship: Ship, stations: Bodies["stations"]): void {
    const { pairs, padding, config } = this;
    const { radius } = config.ship;
    const x = (ship.anchorX = ship.x);
    const y = (ship.anchorY = ship.y);
    for (const second of stations) {
      const reach = radius + config.station.radius;
      if (isWithin(second.x - x, second.y - y, reach + padding, config.world.size)) {
        pairs.push({ kind: "ship-station", reach, first: ship, second });
      }
    }
    for (const other of this.ships.near(x, y, 2 * radius + 2 * padding)) {
      if (other === ship) continue;
      const first = other.id < ship.id ? other : ship;
      const second = other.id < ship.id ? ship : other;
      pairs.push({ kind: "ship-ship", reach: 2 * radius, first, second });
    }
    for (const second of this.asteroids.near(x, y, radius + this.largestRadius + 2 * padding)) {
      pairs.push({ kind: "ship-asteroid", reach: radius + second.radius, first: ship, second });
    }
    this.ships.add(ship);
  }
}
