// Everything is measured from the ship's own nose, since a network learns little from coordinates.
import { clamp, cos, sin, toRadians } from "../../core/determinism/math.ts";
import type { Encoding, Feature } from "../../core/encoding.ts";
import type { Point } from "../../core/shapes.ts";
import type { DuelConfig } from "./config.ts";
import { MOVES, ROTATIONS, WEAPONS, type DuelOrders, type Rotation } from "./orders.ts";
import { blastRadius } from "./rules/blasts.ts";
import { eyeRadius } from "./rules/storm.ts";
import type { DuelBlast, DuelShip, DuelState, DuelTorpedo } from "./state.ts";
import { bearingTo, rangeTo } from "./world/geometry.ts";

type Body = Point & { heading: number };

const CENTRE: Point = { x: 0, y: 0 };

const share = (name: string): Feature => ({ name, min: 0, max: 1 });
const signed = (name: string): Feature => ({ name, min: -1, max: 1 });
const of = (owner: string, features: Feature[]): Feature[] =>
  features.map((feature) => ({ ...feature, name: `${owner}.${feature.name}` }));

const SHIP = ["shields", "energy", "focused", "cooldown"].map(share);
const BEARING = ["sin", "cos"].map(signed);
const INCOMING = [share("nearness"), ...BEARING, ...of("aim", BEARING), share("energy")];
const OUTGOING = [share("nearness"), ...of("aim", BEARING), share("energy")];
const BLAST = [share("nearness"), ...BEARING, share("size")];

const FEATURES: Feature[] = [
  share("turnsLeft"),
  ...of("own", [...SHIP, share("canLaunch")]),
  ...of("enemy", [...SHIP, share("range"), share("nearness"), ...BEARING, ...of("aim", BEARING)]),
  ...of("centre", [share("range"), ...BEARING, share("eye")]),
  ...of("incoming.0", INCOMING),
  ...of("incoming.1", INCOMING),
  ...of("outgoing.0", OUTGOING),
  ...of("outgoing.1", OUTGOING),
  ...of("blast", BLAST),
];

/** Collects features in the order of `FEATURES`. What is absent reads as zeros. */
class Instruments {
  readonly values = new Array<number>(FEATURES.length);
  private count = 0;
  /** The range at which a thing's nearness is one half. */
  private readonly reach: number;

  constructor(private readonly config: DuelConfig) {
    this.reach = Math.max(1, config.phaser.wide.range, config.phaser.focused.range);
  }

  share(part: number, whole: number): void {
    this.add(whole > 0 ? clamp(part / whole, 0, 1) : 0);
  }

  flag(isSet: boolean): void {
    this.add(isSet ? 1 : 0);
  }

  nearness(from: Point, to: Point): void {
    this.add(this.reach / (this.reach + rangeTo(from, to)));
  }

  bearing(from: Body, to: Point): void {
    const range = rangeTo(from, to) || 1;
    const x = (to.x - from.x) / range;
    const y = (to.y - from.y) / range;
    const facingX = cos(from.heading);
    const facingY = sin(from.heading);
    this.add(clamp(y * facingX - x * facingY, -1, 1));
    this.add(clamp(x * facingX + y * facingY, -1, 1));
  }

  ship({ shields, energy, phaser, phaserCooldown }: DuelShip): void {
    const { config } = this;
    this.share(shields, config.ship.shields);
    this.share(energy, config.ship.energy);
    this.flag(phaser === "focused");
    this.share(phaserCooldown, config.phaser[phaser].cooldownSeconds);
  }

  incoming(torpedo: DuelTorpedo | undefined, ship: DuelShip): void {
    if (torpedo) {
      this.nearness(ship, torpedo);
      this.bearing(ship, torpedo);
      this.bearing(torpedo, ship);
      this.share(torpedo.energy, this.config.torpedo.energy);
    } else this.absent(INCOMING);
  }

  outgoing(torpedo: DuelTorpedo | undefined, enemy: DuelShip): void {
    if (torpedo) {
      this.nearness(torpedo, enemy);
      this.bearing(torpedo, enemy);
      this.share(torpedo.energy, this.config.torpedo.energy);
    } else this.absent(OUTGOING);
  }

  blast(blast: DuelBlast | undefined, ship: DuelShip): void {
    if (blast) {
      this.nearness(ship, blast);
      this.bearing(ship, blast);
      this.share(blastRadius(blast.age, this.config.blast), this.config.blast.radius);
    } else this.absent(BLAST);
  }

  private add(value: number): void {
    this.values[this.count++] = value;
  }

  private absent({ length }: Feature[]): void {
    for (let i = 0; i < length; i++) this.add(0);
  }
}

function observe(state: DuelState, player: number, config: DuelConfig): number[] {
  const ship = state.ships[player];
  const enemy = state.ships[1 - player];
  const incoming = nearestFirst(torpedoesOf(state, 1 - player), ship);
  const outgoing = nearestFirst(torpedoesOf(state, player), enemy);
  const { radius } = config.arena;
  const read = new Instruments(config);
  read.share(config.time.maxTurns - state.turn, config.time.maxTurns);
  read.ship(ship);
  read.flag(canLaunch(state, player, config));
  read.ship(enemy);
  read.share(rangeTo(ship, enemy), 2 * radius);
  read.nearness(ship, enemy);
  read.bearing(ship, enemy);
  read.bearing(enemy, ship);
  read.share(rangeTo(ship, CENTRE), radius);
  read.bearing(ship, CENTRE);
  read.share(config.storm?.damagePerSecond ? eyeRadius(state.turn, config) : radius, radius);
  read.incoming(incoming[0], ship);
  read.incoming(incoming[1], ship);
  read.outgoing(outgoing[0], enemy);
  read.outgoing(outgoing[1], enemy);
  read.blast(nearestFirst(state.blasts, ship)[0], ship);
  return read.values;
}

function torpedoesOf({ torpedoes }: DuelState, player: number): DuelTorpedo[] {
  return torpedoes.filter(({ owner }) => owner === player);
}

function nearestFirst<Thing extends Point>(things: Thing[], to: Point): Thing[] {
  return things.length < 2 ? things : things.toSorted((a, b) => rangeTo(a, to) - rangeTo(b, to));
}

function canLaunch(state: DuelState, player: number, { torpedo }: DuelConfig): boolean {
  const isAffordable = state.ships[player].energy >= torpedo.launchCost;
  return isAffordable && torpedoesOf(state, player).length < torpedo.maxActive;
}

/** The rotation that leaves a torpedo most nearly facing the enemy's present place. */
function homing(torpedo: DuelTorpedo, enemy: Point, config: DuelConfig): Rotation {
  const { soft, hard } = config.torpedo.degreesPerSecond;
  const bearing = bearingTo(torpedo, enemy);
  const wantedPerSecond = Math.abs(bearing) / config.time.turnSeconds;
  if (wantedPerSecond <= toRadians(soft) / 2) return "none";
  if (wantedPerSecond <= toRadians(soft + hard) / 2)
    return bearing > 0 ? "soft_left" : "soft_right";
  return bearing > 0 ? "hard_left" : "hard_right";
}

function shieldLead({ ships }: DuelState, player: number): number {
  return ships[player].shields - ships[1 - player].shields;
}

export const encodings: readonly Encoding<DuelConfig, DuelState, DuelOrders>[] = [
  {
    version: 1,
    features: () => FEATURES,
    actions: () => [
      { name: "move", choices: MOVES },
      { name: "rotate", choices: ROTATIONS },
      { name: "weapon", choices: WEAPONS },
    ],
    observe: (state, { player, config }) => observe(state, player, config),
    orders([move, rotate, weapon], state, { player, config }) {
      const isRefused = WEAPONS[weapon] === "torpedo" && !canLaunch(state, player, config);
      return {
        move: MOVES[move],
        rotate: ROTATIONS[rotate],
        weapon: isRefused ? "hold" : WEAPONS[weapon],
        torpedoes: torpedoesOf(state, player).map((torpedo) => ({
          id: torpedo.id,
          steer: homing(torpedo, state.ships[1 - player], config),
        })),
      };
    },
    reward: ({ before, after, outcome }, { player, config }) =>
      outcome + (shieldLead(after, player) - shieldLead(before, player)) / config.ship.shields,
  },
];
