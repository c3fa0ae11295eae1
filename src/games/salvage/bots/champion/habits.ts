// What the champion learns by watching: how enemy ships move, and how readily they fire.
import { cos, sin } from "../../../../core/determinism/math.ts";
import type { Point } from "../../../../core/shapes.ts";
import type { SalvageConfig } from "../../config.ts";
import type { SalvageEvent } from "../../events.ts";
import { forecastShip } from "../../helpers/forecast.ts";
import { positionAfter } from "../../helpers/motion.ts";
import { longestBeam } from "../../physics/beams.ts";
import type { SalvageShip } from "../../state.ts";
import { distanceBetween } from "../../world/space.ts";
import { sum, type Situation } from "./situation.ts";
import type { Style } from "./style.ts";

/** A place where a ship may be when beams fire. */
export interface Guess extends Point {
  odds: number;
}

type Move = "coasted" | "turned" | "thrust" | "fired";

/** How often each of `likelyThrusts` is expected after each move, until the enemy shows otherwise. */
const FIRST_IMPRESSIONS: Record<Move, readonly number[]> = {
  coasted: [3.2, 0.1, 0, 0, 0.2, 0.2, 0.1, 0.1],
  turned: [1, 1.6, 0, 0, 0.4, 0.4, 0.2, 0.2],
  thrust: [2.6, 0.1, 0.3, 0.3, 0.2, 0.2, 0.1, 0.1],
  fired: [3.2, 0.2, 0, 0, 0.2, 0.2, 0.1, 0.1],
};
/** The odds of a shot in each band of range, from the longest, likewise. */
const FIRST_TRIGGER_ODDS = [0.02, 0.06, 0.15, 0.35, 0.5];
/** Bands of range part where this share of the beam is left at the target. */
const BAND_EDGES = [0.3, 0.48, 0.62, 0.78];
/** The weight that old sightings keep when a new one comes. */
const MEMORY = 0.92;

interface Track {
  ship: SalvageShip;
  move: Move;
  thrust: number;
  /** It lost shields in the last turn, and has fewer than it began with. */
  isWounded: boolean;
  /** The counts that its next move adds to, and where each thrust would put it. */
  expected?: { counts: number[]; places: Point[] };
  /** The band of range of its best shot, if it had one. */
  band?: number;
}

export class Habits {
  private tracks = new Map<number, Track>();
  private readonly moves = new Map<string, number[]>();
  private readonly triggers = FIRST_TRIGGER_ODDS.map((odds) => ({ shots: 4 * odds, chances: 4 }));
  private mendsTo = 0;
  private hasFired = false;
  private readonly marksmanship = { hits: 2, expected: 2 };

  /** Learns from the last turn, and forms the guesses for this one. */
  watch(now: Situation, events: readonly SalvageEvent[]): void {
    const beams = events.filter((event) => event.type === "beam");
    const tracks = new Map<number, Track>();
    for (const ship of now.enemies) {
      const before = this.tracks.get(ship.id);
      const beam = beams.find((event) => event.ship === ship.id);
      if (beam) this.hasFired = true;
      if (before && !ship.docked) {
        this.learnMove(before, ship, now.config);
        // A beam that misses was meant for a ship, since nothing else can dodge.
        this.learnTrigger(before, beam !== undefined && (beam.hit?.kind ?? "ship") === "ship");
      }
      if (before?.isWounded) this.learnMending(before.ship, events, now);
      tracks.set(ship.id, this.track(ship, before?.ship ?? ship, beam !== undefined, now));
    }
    this.tracks = tracks;
    this.marksmanship.hits += sum(beams, ({ player, hit }) =>
      Number(player === now.home.team && hit?.kind === "ship"),
    );
  }

  /** Where an enemy may be at the end of this turn. There are none for one that is out of reach. */
  guesses({ id }: SalvageShip): Guess[] {
    const { counts = [], places = [] } = this.tracks.get(id)?.expected ?? {};
    // An enemy that is missed more often than it should be is reading the champion's aim.
    const trust = Math.min(1, this.marksmanship.hits / this.marksmanship.expected);
    const total = sum(counts, (count) => count);
    return places.map(({ x, y }, i) => ({ x, y, odds: (trust * counts[i]) / total }));
  }

  /** An enemy that mends its shields up to some level is expected to do so again. */
  expectedCharge({ shields, fuel }: SalvageShip): number {
    return Math.max(0, Math.min(fuel, this.mendsTo - shields));
  }

  noteShot(oddsOfHit: number): void {
    this.marksmanship.expected += oddsOfHit;
  }

  /** The odds that an enemy fires, given the share of its beam that would be left at the target. */
  triggerOdds(strength: number, { wariness }: Style): number {
    const { shots, chances } = this.triggers[bandOf(strength)];
    return Math.max(shots / chances, (this.hasFired ? 1 : 0.1) * wariness * strength);
  }

  /** Of the guesses that were about equally near the truth, the plainest gets the credit. */
  private learnMove({ expected }: Track, ship: SalvageShip, config: SalvageConfig): void {
    if (!expected) return;
    const { counts, places } = expected;
    const grain = config.ship.radius / 3;
    const misses = places.map((place) => Math.floor(distanceBetween(place, ship, config) / grain));
    const nearest = misses.indexOf(Math.min(...misses));
    counts.forEach((count, i) => (counts[i] = MEMORY * count + Number(i === nearest)));
  }

  private learnTrigger({ band }: Track, firedAtShip: boolean): void {
    if (band === undefined) return;
    const trigger = this.triggers[band];
    trigger.shots = MEMORY * trigger.shots + Number(firedAtShip);
    trigger.chances = MEMORY * trigger.chances + 1;
  }

  private learnMending(
    wounded: SalvageShip,
    events: readonly SalvageEvent[],
    now: Situation,
  ): void {
    if (wounded.fuel <= 3 * now.style.strandingFuel) return;
    const charge = events
      .filter((event) => event.type === "charge")
      .find(({ ship }) => ship === wounded.id);
    // A greater charge was made to empty the tank for uranium.
    const most = 1.5 * now.config.ship.startShields;
    this.mendsTo = charge ? Math.min(charge.after, most) : 0.8 * this.mendsTo;
  }

  private track(ship: SalvageShip, before: SalvageShip, fired: boolean, now: Situation): Track {
    const { config } = now;
    const thrust =
      (ship.vx - before.vx) * cos(ship.heading) + (ship.vy - before.vy) * sin(ship.heading);
    const move = fired ? "fired" : moveOf(ship.heading !== before.heading, thrust, config);
    const isWounded = ship.shields < Math.min(before.shields, config.ship.startShields);
    const track: Track = { ship, move, thrust, isWounded };

    const range = rangeToFleet(ship, now);
    const length = longestBeam(ship.fuel, config);
    if (range < length) track.band = bandOf(1 - range / length);
    if (range < config.laser.maxLength) {
      // A ship may well behave differently when it has something to fear.
      const setting = `${move} ${range < config.laser.maxLength / 2 ? "near" : "far"}`;
      const counts = this.moves.get(setting) ?? [...FIRST_IMPRESSIONS[move]];
      this.moves.set(setting, counts);
      const places = likelyThrusts(track, config).map((next) =>
        forecastShip(ship, { thrust: next }, config),
      );
      track.expected = { counts, places };
    }
    return track;
  }
}

function moveOf(hasTurned: boolean, thrust: number, { world }: SalvageConfig): Move {
  if (hasTurned) return "turned";
  return Math.abs(thrust) > world.maxSpeed / 30 ? "thrust" : "coasted";
}

/** How far an enemy will be from the nearest ship with which it could exchange fire. */
function rangeToFleet(enemy: SalvageShip, { fleet, config }: Situation): number {
  if (enemy.docked) return Infinity;
  const muzzle = positionAfter(enemy, 1, config);
  const ranges = fleet.map((ship) =>
    ship.docked ? Infinity : distanceBetween(muzzle, positionAfter(ship, 1, config), config),
  );
  return Math.min(...ranges);
}

function bandOf(strength: number): number {
  return BAND_EDGES.filter((edge) => strength >= edge).length;
}

/** None, the one that ends at top speed on a new course, the last one again or undone, and dodges. */
function likelyThrusts({ ship, thrust }: Track, { world }: SalvageConfig): number[] {
  const top = world.maxSpeed;
  const along = ship.vx * cos(ship.heading) + ship.vy * sin(ship.heading);
  const spare = Math.max(0, top * top - ship.vx * ship.vx - ship.vy * ship.vy);
  const newCourse = -along + (along > top / 10 ? -1 : 1) * Math.sqrt(along * along + spare);
  return [0, newCourse, thrust, -thrust, 0.8 * top, -0.8 * top, 2 * top, -2 * top];
}
