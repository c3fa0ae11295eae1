// What a position is worth once the turn is over, in shield points. The tables come from value
// iteration (what the next turn's equilibrium pays from such a position), smoothed. The other
// weights were tuned in matches against searchers of several styles and against itself.
import { clamp, lengthOf } from "../../../../core/determinism/math.ts";
import { stormOf, type DuelConfig } from "../../config.ts";
import { eyeRadius } from "../../rules/storm.ts";
import type { Phaser } from "../../state.ts";
import { LAST, type Course } from "./paths.ts";

/**
 * Rows are ranges from 0, half a turn's flight apart. Columns are 0°, 19°, 39°, 60°, 84°, 113° and
 * 180° off target, which are even steps of the chord.
 */
type Table = readonly (readonly number[])[];

/** Having the enemy at this range and bearing, in shots. */
const AIM: Record<Phaser, Table> = {
  wide: [
    [2.8, 2.2, 1.5, 1.1, 0, -0.3, -0.3],
    [1.7, 1.7, 1.4, 0.3, 0, -0.1, -0.3],
    [0.35, 0.3, 0.25, 0.2, 0.15, 0.05, -0.05],
    [0.3, 0.3, 0.2, 0.1, 0.1, 0.05, 0],
    [0.15, 0.15, 0.1, 0.1, 0.05, 0.03, 0],
    [0.1, 0.1, 0.06, 0.05, 0.03, 0.01, 0],
    [0.06, 0.05, 0.04, 0.03, 0.02, 0.01, 0],
  ],
  focused: [
    [1.05, 0.75, 0.35, 0.3, 0.2, 0.03, -0.15],
    [1.35, 0.75, 0.5, 0.15, 0.05, -0.03, -0.1],
    [1.35, 0.5, 0.36, 0.29, 0.16, 0.09, 0],
    [0.32, 0.32, 0.3, 0.22, 0.17, 0.08, 0],
    [0.3, 0.26, 0.2, 0.16, 0.09, 0.03, 0],
    [0.16, 0.15, 0.12, 0.1, 0.07, 0.02, 0],
    [0.1, 0.09, 0.07, 0.05, 0.04, 0.01, 0],
  ],
};

/** A torpedo with its target at this range and bearing, as a share of its damage. */
const THREAT: Table = [
  [0.39, 0.24, 0.15, 0.13, 0.08, 0.05, 0.02],
  [0.12, 0.1, 0.08, 0.03, 0.01, 0.01, 0.01],
  [0.1, 0.08, 0.04, 0.03, 0.02, 0.01, 0.01],
  [0.08, 0.07, 0.05, 0.03, 0.02, 0.01, 0.01],
  [0.07, 0.06, 0.04, 0.03, 0.02, 0.01, 0],
  [0.05, 0.05, 0.03, 0.02, 0.01, 0.01, 0],
  [0.03, 0.03, 0.03, 0.01, 0.01, 0, 0],
];

/** The worth of a bottomless store, and the energy that has half of it. */
const ENERGY = { worth: 80, halfAt: 40 };
/** The cost of being at the edge, and how many turns' flight inside it that cost ends. */
const CRAMP = { cost: 12, flights: 2 };
/** A ship this many flights from the storm is already counted as in it. */
const STORM_MARGIN = 0.4;
/** For each unit of range: what a leader gains, up to a safe range, and what any other ship loses. */
const RANGE = { gain: 0.03, safe: 200, loss: 0.02 };
/** The share of all shields that may still change hands, and the turns in which half of it does. */
const SWING = { share: 0.38, halfTurns: 6 };

function lookUp(table: Table, flights: number, offTarget: number): number {
  const row = Math.min(2 * flights, table.length - 1.001);
  const column = Math.min(3 * offTarget, table[0].length - 1.001);
  const near = table[Math.floor(row)];
  const far = table[Math.floor(row) + 1];
  const left = Math.floor(column);
  const nearWorth = near[left] + (near[left + 1] - near[left]) * (column - left);
  const farWorth = far[left] + (far[left + 1] - far[left]) * (column - left);
  return nearWorth + (farWorth - nearWorth) * (row - Math.floor(row));
}

function flightOf({ ship, time }: DuelConfig): number {
  return ship.speed * time.turnSeconds || 1;
}

export function aimWorth(
  phaser: Phaser,
  range: number,
  offTarget: number,
  config: DuelConfig,
): number {
  return config.phaser[phaser].damage * lookUp(AIM[phaser], range / flightOf(config), offTarget);
}

export function threatShare(range: number, offTarget: number, config: DuelConfig): number {
  return lookUp(THREAT, range / flightOf(config), offTarget);
}

/** A draw is not enough, so only a leader is content to keep its distance. */
export function rangeWorth(range: number, lead: number): number {
  return lead > 0 ? RANGE.gain * Math.min(range, RANGE.safe) : -RANGE.loss * range;
}

/** The last units are worth the most, since a ship without them cannot dodge. */
export function energyWorth(energy: number): number {
  return (ENERGY.worth * energy) / (energy + ENERGY.halfAt);
}

/** A ship near the rim or the storm has fewer ways to go. */
export function roomWorth(course: Course, turn: number, config: DuelConfig): number {
  const { arena, time } = config;
  const storm = stormOf(config);
  const edge = storm.damagePerSecond > 0 ? eyeRadius(turn + 2, config) : arena.radius;
  const flightsInside = (edge - lengthOf(course.x[LAST], course.y[LAST])) / flightOf(config);
  const cramp = clamp(1 - flightsInside / CRAMP.flights, 0, 1);
  const stormAhead =
    storm.damagePerSecond * time.turnSeconds * Math.max(0, STORM_MARGIN - flightsInside);
  return -CRAMP.cost * cramp * cramp - stormAhead;
}

/**
 * The outlook from −1, a sure loss, to 1, a sure win. It levels off, so that a leader shuns risks
 * and a ship that trails seeks them, the more so as shields and turns run out.
 */
export function outlook(lead: number, shieldsLeft: number, turnsLeft: number): number {
  const doubt = 1 + (SWING.share * shieldsLeft * turnsLeft) / (turnsLeft + SWING.halfTurns);
  return lead / Math.sqrt(lead * lead + doubt * doubt);
}
