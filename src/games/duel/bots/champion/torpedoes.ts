// A torpedo's orders matter only through the two ships' courses, and not through other torpedoes.
// So each is a small choice of its own beside the main one, and the options do not multiply.
import { ROTATIONS, type DuelOrders, type Rotation } from "../../orders.ts";
import type { DuelTorpedo } from "../../state.ts";
import { ratesOf } from "../../world/rates.ts";
import { impactSample, scorchOn } from "./gunnery.ts";
import { energyWorth, outlook, threatShare } from "./judgement.ts";
import { LAST, offTarget, rangeAt, torpedoPath, type Path } from "./paths.ts";
import type { Side, Situation } from "./payoffs.ts";

/** What an option adds to its owner's outlook, by the owner's course and by the target's (if at all). */
export interface Option {
  orders: DuelOrders;
  byOwner: number[];
  byTarget: number[];
}

/** A lead so great that the outlook is a sure win. */
const FATAL_POINTS = 1e12;
const FUSE_SAMPLES = [1, 4, 7, 10];

type Torpedo = Omit<DuelTorpedo, "id" | "owner">;

/** One side's torpedoes. */
export class Battery {
  constructor(
    private readonly situation: Situation,
    private readonly owner: Side,
    private readonly target: Side,
  ) {}

  /** One list of options for each torpedo in flight. */
  guidance(detonates: boolean): Option[][] {
    return this.inFlight().map((torpedo) => [
      ...ROTATIONS.map((steer) => this.steering(torpedo, steer)),
      ...(detonates ? FUSE_SAMPLES.map((sample) => this.detonation(torpedo, sample)) : []),
    ]);
  }

  /** To hold fire or to launch, if a launch leaves `reserve` energy. */
  launch(reserve: number): Option[][] {
    const { launchCost, maxActive, energy } = this.situation.config.torpedo;
    const { ship, courses } = this.owner;
    if (ship.energy < launchCost + reserve || this.inFlight().length >= maxActive) return [];
    const price = (left: number): number =>
      this.situation.turnsLeft > 0
        ? energyWorth(left) - energyWorth(Math.max(0, left - launchCost))
        : 0;
    const launch: Option = {
      orders: { weapon: "torpedo" },
      byOwner: courses.map(({ energyLeft }) => this.gainOf(-price(energyLeft))),
      byTarget: this.flight({ ...ship, energy }, "none"),
    };
    return [[{ orders: {}, byOwner: [], byTarget: [] }, launch]];
  }

  private inFlight(): DuelTorpedo[] {
    return this.situation.state.torpedoes.filter(({ owner }) => owner === this.owner.player);
  }

  private steering(torpedo: DuelTorpedo, steer: Rotation): Option {
    const orders = { torpedoes: [{ id: torpedo.id, steer }] };
    return { orders, byOwner: [], byTarget: this.flight(torpedo, steer) };
  }

  private flight(torpedo: Torpedo, steer: Rotation): number[] {
    const { config, turnsLeft } = this.situation;
    const path = torpedoPath(torpedo, steer, config);
    return this.target.courses.map((course) => {
      const sample = impactSample(path, course, config.torpedo.hitRadius);
      if (sample <= LAST) return this.gainOfHit(this.damageAt(sample, torpedo, steer));
      if (turnsLeft === 0) return 0;
      const range = rangeAt(LAST, path, course);
      const share = threatShare(range, offTarget(path, course, range), config);
      return this.gainOf(share * this.damageAt(LAST, torpedo, steer));
    });
  }

  private detonation(torpedo: DuelTorpedo, fuse: number): Option {
    const { config } = this.situation;
    const path = torpedoPath(torpedo, "none", config);
    const detonateAfter = (config.time.turnSeconds * fuse) / LAST;
    const damage = this.damageAt(fuse, torpedo, "none");
    const blast = {
      owner: torpedo.owner,
      x: path.x[fuse],
      y: path.y[fuse],
      age: -detonateAfter,
      damage,
    };
    const harmTo = (course: Path): number =>
      impactSample(path, course, config.torpedo.hitRadius) <= fuse
        ? damage
        : scorchOn(course, blast, config);
    return {
      orders: { torpedoes: [{ id: torpedo.id, detonateAfter }] },
      byOwner: this.owner.courses.map((course) => this.gainOf(-scorchOn(course, blast, config))),
      byTarget: this.target.courses.map((course) => this.gainOfHit(harmTo(course))),
    };
  }

  private damageAt(sample: number, { energy }: Torpedo, steer: Rotation): number {
    const { config } = this.situation;
    const { torpedoSwings, dt } = ratesOf(config);
    const burnt = (torpedoSwings[steer].cost * config.time.turnSeconds * sample) / (dt * LAST);
    return Math.max(0, energy - burnt) * config.torpedo.damagePerEnergy;
  }

  private gainOfHit(damage: number): number {
    return this.gainOf(damage >= this.target.ship.shields ? FATAL_POINTS : damage);
  }

  private gainOf(points: number): number {
    const [ours, theirs] = [this.owner.ship.shields, this.target.ship.shields];
    const after = (lead: number): number => outlook(lead, ours + theirs, this.situation.turnsLeft);
    return after(ours - theirs + points) - after(ours - theirs);
  }
}
