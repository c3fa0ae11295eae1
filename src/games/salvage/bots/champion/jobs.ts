// Shares out the work. Ships bid for asteroids and prey in tons a turn, and the best bid wins.
import type { Point } from "../../../../core/shapes.ts";
import { positionAfter } from "../../helpers/motion.ts";
import { thrustPrice } from "../../physics/flight.ts";
import type { SalvageAsteroid, SalvageShip, SalvageStation } from "../../state.ts";
import { capacityFor, fits, leavesPieces } from "../../world/bodies.ts";
import { distanceBetween } from "../../world/space.ts";
import { isDriftingInto, legTo, markAfter, markOf, meeting, type Mark } from "./navigation.ts";
import { best, sum, type Situation } from "./situation.ts";

export interface Job {
  /** What to touch, or where to stop. With neither, the ship stays docked. */
  mark?: Mark;
  post?: Point;
  /** The body at the mark, which is then no obstacle. */
  asteroid?: SalvageAsteroid;
  station?: SalvageStation;
  /** Where the ship will go afterwards, so that it can turn for that as it arrives. */
  next?: Mark;
  /** What a turn's delay costs. */
  hurry: number;
  /** What the ship should make of a ton burnt in the enemy's station; 1 if left out. */
  burnWorth?: number;
}

interface Bid {
  ship: SalvageShip;
  body: SalvageAsteroid | SalvageShip;
  mark: Mark;
  rate: number;
}

/** What it takes to change course after taking something aboard. */
const TURNABOUT_TURNS = 1.8;
/** Each ship weighs up no more asteroids than this, which bounds the work in a crowded world. */
const MOST_BIDS = 20;

/** `holders` are in no hurry to bring their cargo home. */
export function auctionJobs(
  ships: readonly SalvageShip[],
  holders: readonly SalvageShip[],
  now: Situation,
): Map<SalvageShip, Job> {
  const bids = ships.flatMap((ship) => {
    // A laden ship puts off its delivery only for a good catch.
    const load = ship.cargo > 0 && !holders.includes(ship) ? ship.cargo / ship.cargoCapacity : 0;
    const least = now.style.leastDetourRate * load;
    return [...asteroidBids(ship, now), ...huntBids(ship, now)].filter(({ rate }) => rate > least);
  });
  const won = new Map<SalvageShip, Bid>();
  const free = new Set(now.asteroids);
  for (const bid of bids.sort((a, b) => b.rate - a.rate)) {
    if (won.has(bid.ship)) continue;
    // Any number of ships may hunt the same enemy.
    if (!("material" in bid.body) || free.delete(bid.body)) won.set(bid.ship, bid);
  }
  return new Map([...won].map(([ship, bid]) => [ship, jobOf(bid, [...free], now)]));
}

function jobOf(
  { ship, body, mark, rate }: Bid,
  free: readonly SalvageAsteroid[],
  now: Situation,
): Job {
  const { home, config, style } = now;
  const hurry = Math.max(style.idleHurry, rate);
  if (!("material" in body)) return { mark, hurry };
  const fitting = free.filter((other) => fitsAfter(ship, body, other));
  const next = best(fitting, (other) => -distanceBetween(body, other, config)) ?? home;
  return { asteroid: body, mark, hurry, next: markOf(next, config) };
}

/** Whether `second` is vinyl for which the ship would still have room after `first`. */
function fitsAfter(ship: SalvageShip, first: SalvageAsteroid, second: SalvageAsteroid): boolean {
  const cargo = ship.cargo + (first.material === "vinyl" ? first.mass : 0);
  return (
    second !== first && second.material === "vinyl" && cargo + second.mass <= ship.cargoCapacity
  );
}

/** A bid for vinyl counts the best second asteroid that would fit on the same trip. */
function asteroidBids(ship: SalvageShip, now: Situation): Bid[] {
  const { config, style } = now;
  const near = nearestAsteroids(ship, now);
  const homeNow = ship.cargo > 0 ? legTo(ship, markOf(now.home, config), config).turns : 0;
  return near.flatMap((body) => {
    const isVinyl = body.material === "vinyl";
    const prize = isVinyl ? vinylGain(ship, body, now) : uraniumGain(ship, body, now);
    if (prize <= 0) return [];
    const mark = markOf(body, config);
    const { turns: out, push } = legTo(ship, mark, config);
    const fuel = (push + style.returnPush * config.world.maxSpeed) * thrustPrice(ship, config);
    const gain = prize - style.fuelPrice * fuel;
    const there = markAfter(mark, out);
    const rateOf = (tons: number, back: number): number =>
      out + back > now.turnsLeft
        ? 0
        : tons / (Math.max(0, out + style.homewardWeight * (back - homeNow)) + style.overheadTurns);

    let rate = rateOf(gain, isVinyl || ship.cargo > 0 ? turnsHome(there, now) : TURNABOUT_TURNS);
    for (const second of isVinyl ? near : []) {
      if (!fitsAfter(ship, body, second)) continue;
      const then = positionAfter(second, out + 2 * TURNABOUT_TURNS, config);
      const across = TURNABOUT_TURNS + distanceBetween(there, then, config) / config.world.maxSpeed;
      rate = Math.max(
        rate,
        rateOf(gain + style.secondShare * second.mass, across + turnsHome(then, now)),
      );
    }
    return [
      { ship, body, mark, rate: isRaceLost(body, out, now) ? style.lostRaceShare * rate : rate },
    ];
  });
}

function nearestAsteroids(ship: SalvageShip, { asteroids, config }: Situation): SalvageAsteroid[] {
  if (asteroids.length <= MOST_BIDS) return asteroids;
  return asteroids
    .map((body) => ({ body, range: distanceBetween(ship, body, config) }))
    .sort((a, b) => a.range - b.range)
    .slice(0, MOST_BIDS)
    .map(({ body }) => body);
}

function turnsHome(from: Point, { home, config }: Situation): number {
  const gap = distanceBetween(from, home, config) - config.station.radius - config.ship.radius;
  return TURNABOUT_TURNS + Math.max(0, gap) / config.world.maxSpeed;
}

function isRaceLost(body: SalvageAsteroid, turns: number, { enemies, config }: Situation): boolean {
  const mark = markOf(body, config);
  // An enemy that is nearly on course will mend it.
  mark.reach *= 1.5;
  return enemies.some((enemy) => fits(enemy, body) && isDriftingInto(enemy, mark, turns, config));
}

function vinylGain(ship: SalvageShip, asteroid: SalvageAsteroid, now: Situation): number {
  if (fits(ship, asteroid)) return asteroid.mass;
  return ship.cargo === 0 && shouldBreak(ship, asteroid, now)
    ? now.style.fragmentShare * asteroid.mass
    : 0;
}

function uraniumGain(ship: SalvageShip, asteroid: SalvageAsteroid, now: Situation): number {
  const { style } = now;
  const isWhole = canTakeUranium(ship, asteroid, now);
  if (!style.refuels || !(isWhole || shouldBreak(ship, asteroid, now))) return 0;
  const tons = isWhole ? asteroid.mass : style.fragmentShare * asteroid.mass;
  const fuel = Math.min(ship.fuelCapacity, ship.fuel + tons);
  const shields = style.shields ? ship.fuel + tons - fuel : 0;
  return (
    now.fuelWorth(ship, fuel) - now.fuelWorth(ship, ship.fuel) + now.shieldWorth(ship, shields)
  );
}

/** A ship can make room in its tank by turning fuel into shields. */
export function canTakeUranium(
  ship: SalvageShip,
  asteroid: SalvageAsteroid,
  { style, config }: Situation,
): boolean {
  const spare = Math.min(
    ship.fuel - style.strandingFuel,
    config.ship.shieldCapacity - ship.shields,
  );
  return ship.fuel + asteroid.mass - ship.fuelCapacity <= (style.shields ? Math.max(0, spare) : 0);
}

/** An asteroid that could never come aboard is worth ramming, by a ship that can take the blow. */
function shouldBreak(
  ship: SalvageShip,
  { material, mass }: SalvageAsteroid,
  { config, style }: Situation,
): boolean {
  const headOn = (4 * mass * config.world.maxSpeed) / config.damage.perShield;
  const room = capacityFor(ship, material) - (material === "uranium" ? style.strandingFuel : 0);
  return (
    mass > room &&
    room > config.asteroid.minMass &&
    leavesPieces(mass, config) &&
    ship.shields > headOn
  );
}

/** A chase ends within firing range, and only an enemy that the ships nearby can destroy is chased. */
function huntBids(ship: SalvageShip, now: Situation): Bid[] {
  const { config, style } = now;
  if (!style.lasers || ship.cargo > 0 || now.firepowerOf([ship]) < config.ship.startShields / 2)
    return [];
  const reach = config.laser.maxLength / 5;
  const pack = now.fleet.filter((other) => distanceBetween(ship, other, config) < 2 * reach);
  const firepower = now.burnPerFuel * sum(pack, (other) => other.fuel - now.reserveOf(other));
  return now.enemies.flatMap((body) => {
    const toughness = body.shields + style.rechargeShare * body.fuel;
    if (body.docked || firepower < toughness) return [];
    const gain = style.slowKillShare * now.shipWorth(body) - style.fuelPrice * toughness;
    const mark = { ...markOf(body, config), reach };
    const { turns } = meeting(ship, mark, 1, config);
    const rate = (style.huntOdds * gain) / (turns + 2 * style.overheadTurns);
    return turns > now.turnsLeft ? [] : [{ ship, body, mark, rate }];
  });
}
