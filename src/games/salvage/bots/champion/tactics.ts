// Picks one ship's order: it flies each candidate, and adds up time, fuel, danger and the best shot.
import { signedAngle } from "../../../../core/determinism/math.ts";
import type { Random } from "../../../../core/determinism/random.ts";
import type { Point } from "../../../../core/shapes.ts";
import { turnToReach } from "../../helpers/intercept.ts";
import { positionAfter } from "../../helpers/motion.ts";
import type { Command } from "../../orders.ts";
import { thrustPrice } from "../../physics/flight.ts";
import type { SalvageShip } from "../../state.ts";
import { shipMass } from "../../world/bodies.ts";
import { bearingTo, distanceBetween, merged } from "../../world/space.ts";
import { Danger } from "./danger.ts";
import type { Gunnery, Shot } from "./gunnery.ts";
import type { Habits } from "./habits.ts";
import { canTakeUranium, type Job } from "./jobs.ts";
import { legTo, legToRest, markAfter, meeting, type Leg } from "./navigation.ts";
import {
  crashesOf,
  fly,
  obstaclesFor,
  touchTime,
  type Crashes,
  type Obstacle,
} from "./obstacles.ts";
import { best, type Situation } from "./situation.ts";

/** Thrusts to try, as shares of the speed limit, and turns to try, in radians. */
const THRUSTS = [0.3, -0.3, 0.85, -0.85, 1.3, -1.3, 2, -2];
const SWERVES = [0.6, -0.6, 1.4, -1.4];
/** The planned order wins unless another is better by this many turns, or the ship would dither. */
const STEADINESS_TURNS = 0.25;
/** What a ship gains by turning for its next leg as it arrives. */
const HEAD_START_TURNS = 0.7;
/** With less than this at risk, in tons, a ship does not look for a safer order. */
const NEGLIGIBLE_RISK = 0.2;
/** The share of a crash that counts against a ship which has yet to launch into it. */
const BLOCKED_LAUNCH_SHARE = 0.8;
/** Dodges that are this close in value are picked at random, so that they cannot be foreseen. */
const DODGE_NOISE = 0.15;

export interface Choice {
  manoeuvre: Command;
  shield: number;
  shot?: Shot;
  /** The ship when beams fire. */
  end: SalvageShip;
  /** What crashes and enemy beams are expected to cost. */
  risk: number;
  /** Everything but the shot. Only the differences between one ship's choices mean anything. */
  value: number;
}

/** What all the ships of the team share in a turn. */
export interface Bridge {
  now: Situation;
  habits: Habits;
  gunnery: Gunnery;
  random: Random;
}

export class Tactics {
  /** Where the ship will be if it does not thrust. */
  readonly adrift: Point & { heading: number };
  private readonly now: Situation;
  private readonly danger: Danger;
  private readonly obstacles: Obstacle[];

  constructor(
    readonly ship: SalvageShip,
    private readonly job: Job,
    others: readonly SalvageShip[],
    private readonly bridge: Bridge,
  ) {
    const { now, habits } = bridge;
    const { x, y } = positionAfter(ship, 1, now.config);
    this.adrift = { x, y, heading: ship.heading };
    this.now = now;
    this.danger = new Danger(ship, now, habits);
    this.obstacles = obstaclesFor(ship, job, others, now);
  }

  choose(): Choice {
    const { ship, job } = this;
    const { gunnery } = this.bridge;
    const planned = this.plan();
    const choices = [
      planned,
      ...gunnery.aimPoints(ship, job.burnWorth ?? 1).map((point) => this.aimingAt(point)),
      ...this.alternativesTo(planned).map((manoeuvre) => this.weigh(manoeuvre)),
    ];
    for (const choice of ship.docked ? [] : choices) {
      if (!choice.end.docked) choice.shot = gunnery.bestShot(choice.end, job.burnWorth ?? 1);
    }
    return best(choices, ({ value, shot }) => value + (shot?.profit ?? 0)) ?? planned;
  }

  aimingAt(point: Point): Choice {
    return this.weigh({ turn: bearingTo(this.adrift, point, this.now.config) });
  }

  private plan(): Choice {
    const { order, turns } = this.legFrom(this.ship, 0);
    const headStart = turns <= 1 && !order.thrust && !order.turn ? this.turnForNextLeg() : null;
    const choice = this.weigh(headStart ?? order);
    const turnsSaved = headStart || this.job.post ? HEAD_START_TURNS : 0;
    choice.value += this.job.hurry * (STEADINESS_TURNS + turnsSaved);
    return choice;
  }

  private legFrom(ship: SalvageShip, turnsOn: number): Leg {
    const { mark, post } = this.job;
    if (mark) return legTo(ship, markAfter(mark, turnsOn), this.now.config);
    if (post) return legToRest(ship, post, this.now.config);
    return { order: {}, turns: ship.docked ? 0 : 5, push: 0 };
  }

  private turnForNextLeg(): Command | null {
    const { ship, adrift } = this;
    const { config } = this.now;
    const { next, asteroid, station } = this.job;
    if (!next) return null;
    const arrived = asteroid
      ? { ...ship, ...adrift, ...merged(ship, shipMass(ship, config), asteroid, asteroid.mass) }
      : { ...ship, x: station?.x ?? 0, y: station?.y ?? 0, vx: 0, vy: 0, docked: true };
    return { turn: turnToReach(arrived, meeting(arrived, markAfter(next, 1), 0, config)) };
  }

  /** A thrust along the present heading may do as well as a turn. In trouble, everything is tried. */
  private alternativesTo({ manoeuvre, risk }: Choice): Command[] {
    const { maxSpeed } = this.now.config.world;
    const isTroubled = risk > NEGLIGIBLE_RISK;
    if (!isTroubled && !(manoeuvre.turn && (this.job.mark ?? this.ship.docked))) return [];
    const thrusts = [0, ...THRUSTS].map((share) => ({ thrust: share * maxSpeed }));
    return isTroubled
      ? [...thrusts, ...[...SWERVES, ...this.broadside()].map((turn) => ({ turn }))]
      : thrusts;
  }

  /** The turn that lays the ship across the nearest enemy's line of fire, ready to dodge. */
  private broadside(): number[] {
    const { ship } = this;
    const { config } = this.now;
    const later = { ...positionAfter(ship, 2, config), heading: ship.heading };
    const gun = best(
      this.danger.guns,
      ({ nextMuzzle }) => -distanceBetween(later, nextMuzzle, config),
    );
    return gun ? [signedAngle(2 * bearingTo(later, gun.nextMuzzle, config) + Math.PI) / 2] : [];
  }

  private weigh(manoeuvre: Command): Choice {
    const { ship, job, danger, now } = this;
    const { config } = now;
    const flight = fly(ship, manoeuvre, config);
    const { end } = flight;
    const arrival = job.mark && !end.docked ? touchTime(flight, job.mark, config) : Infinity;
    const arrives = arrival < Infinity;
    const rest = arrives ? { turns: arrival - 1, push: 0 } : this.legFrom(end, 1);
    const turns = 1 + rest.turns;
    const crashes = end.docked
      ? this.blockedLaunch(end)
      : crashesOf(flight, this.obstacles, job.asteroid || job.station ? turns : Infinity, config);
    // A ship that docks under thrust launches again.
    if (arrives && job.station && !manoeuvre.thrust) end.docked = true;

    const defence = danger.assess(end, crashes.shields);
    const risk = crashes.cost + defence.cost;
    let value =
      now.fuelWorth(ship, end.fuel - rest.push * thrustPrice(end, config)) -
      job.hurry * turns -
      risk;
    if (job.station) value -= ship.cargo * oddsOfBeingLate(turns, now.turnsLeft);
    if (danger.guns.length > 0 && manoeuvre.thrust) value += DODGE_NOISE * this.bridge.random();

    const shield = Math.max(defence.shield, arrives ? this.chargeToMakeRoom() : 0);
    end.fuel = Math.max(0, end.fuel - shield);
    return { manoeuvre, shield, shot: undefined, end, risk, value };
  }

  /** A docked ship answers for what lies ahead of it, or it would wait for ever behind a wreck. */
  private blockedLaunch(docked: SalvageShip): Crashes {
    const { config } = this.now;
    if (!this.job.mark && !this.job.post) return { cost: 0, shields: 0 };
    const launch = fly(docked, { thrust: config.world.maxSpeed }, config);
    const ahead = this.obstacles.map((obstacle) => ({ ...obstacle, ...markAfter(obstacle, 1) }));
    return { cost: BLOCKED_LAUNCH_SHARE * crashesOf(launch, ahead, 2, config).cost, shields: 0 };
  }

  /** The fuel to turn into shields so that the uranium which the ship is about to touch fits. */
  private chargeToMakeRoom(): number {
    const { ship } = this;
    const { asteroid } = this.job;
    if (asteroid?.material !== "uranium" || !canTakeUranium(ship, asteroid, this.now)) return 0;
    return Math.max(0, ship.fuel + asteroid.mass - ship.fuelCapacity);
  }
}

/** An arrival in this turn is certain. A later one is good to about half a turn. */
function oddsOfBeingLate(turns: number, turnsLeft: number): number {
  return turns <= 1 ? 0 : Math.max(0, Math.min(1, (turns - turnsLeft + 0.6) / 0.8));
}
