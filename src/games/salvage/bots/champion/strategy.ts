// The plan for the match: when to deliver, and who raids and who guards once nothing is to be fetched.
import { cos, sin, TAU } from "../../../../core/determinism/math.ts";
import type { Point } from "../../../../core/shapes.ts";
import { beamCost } from "../../physics/beams.ts";
import type { SalvageShip, SalvageStation } from "../../state.ts";
import { burnableVinyl, canDock, launchJump } from "../../world/bodies.ts";
import { distanceBetween } from "../../world/space.ts";
import { auctionJobs, type Job } from "./jobs.ts";
import { legTo, markOf } from "./navigation.ts";
import { best, sum, type Situation } from "./situation.ts";

/** Turns that a raider allows for detours and dodging. */
const RAID_SLACK_TURNS = 12;
/** A ship that holds its cargo back sets off with this many turns to spare. */
const DELIVERY_SLACK_TURNS = 1;
/** A laden ship's hurry is its cargo, spread over this many turns. */
const TRIP_TURNS = 20;

export function planJobs(now: Situation): Map<SalvageShip, Job> {
  const raiders = chooseRaiders(now);
  const holders = now.fleet.filter((ship) => shouldHoldCargo(ship, now));
  const bidders = now.fleet.filter((ship) => !(raiders.includes(ship) && isRaidDue(ship, now)));
  const jobs = auctionJobs(bidders, holders, now);
  for (const ship of now.fleet) {
    if (jobs.has(ship)) continue;
    if (raiders.includes(ship)) jobs.set(ship, raid(ship, now));
    else if (holders.includes(ship)) jobs.set(ship, guard(ship, now));
    else if (ship.cargo > 0) jobs.set(ship, deliver(ship, now));
    else jobs.set(ship, isNeededOnGuard(ship, now) ? guard(ship, now) : shelter(ship, now));
  }
  return jobs;
}

function cargoOf(ships: readonly SalvageShip[]): number {
  return sum(ships, ({ cargo }) => cargo);
}

/** Vinyl in a hold cannot burn. So while the enemy could empty the station, it comes in last. */
function shouldHoldCargo(ship: SalvageShip, now: Situation): boolean {
  const { config, home, style } = now;
  if (!style.holdsCargo || ship.cargo === 0 || config.station.vaultShare > 0) return false;
  const threat = style.threatShare * now.firepowerOf(now.enemies);
  const isWorthEmptying = now.vinylToCome > style.emptyingShare * ship.cargo;
  if (threat <= home.vinyl + (isWorthEmptying ? cargoOf(now.fleet) + now.vinylToCome / 2 : 0))
    return false;
  if (ship.fuel < now.reserveOf(ship) || isOutgunned(ship, now)) return false;
  const { turns } = legTo(ship, markOf(home, config), config);
  return now.turnsLeft > Math.max(2, Math.ceil(turns)) + DELIVERY_SLACK_TURNS;
}

/** Whether the enemies close by could destroy a ship in two turns, whatever it charges. */
function isOutgunned(ship: SalvageShip, now: Situation): boolean {
  const { config } = now;
  const isClose = (enemy: SalvageShip): boolean =>
    !enemy.docked && distanceBetween(ship, enemy, config) < config.laser.maxLength / 3;
  const twoBeams = 2 * beamCost(config.laser.maxLength, config);
  const fuel = sum(now.enemies.filter(isClose), (enemy) => Math.min(enemy.fuel, twoBeams));
  return now.burnPerFuel * fuel > ship.shields + ship.fuel;
}

/** As few ships as will put the team ahead. The best armed go first, and the rest can guard. */
function chooseRaiders(now: Situation): SalvageShip[] {
  const { fleet, enemyHome, style } = now;
  if (!style.lasers) return [];
  // A few tons aboard are a fair price for the use of a full tank.
  const isArmed = (ship: SalvageShip): boolean =>
    ship.cargo === 0
      ? ship.fuel > now.reserveOf(ship)
      : now.config.station.vaultShare === 0 &&
        now.firepowerOf([ship]) > 2 * ship.cargo &&
        now.turnsLeft > 60;
  let toBurn = Math.min(burnableVinyl(enemyHome) + cargoOf(now.enemies), deficit(now));
  const raiders: SalvageShip[] = [];
  for (const ship of fleet.filter(isArmed).sort((a, b) => b.fuel - a.fuel)) {
    if (toBurn <= 0) break;
    if (ship.cargo > 0 && burnableVinyl(enemyHome) === 0) continue;
    raiders.push(ship);
    toBurn -= now.firepowerOf([ship]);
  }
  return raiders;
}

/** How far the team would be from a safe win if it only stood guard. */
function deficit(now: Situation): number {
  const { home, enemyHome, config, style } = now;
  const loss = style.leak * now.firepowerOf(now.enemies);
  const isGuardUseless =
    config.station.vaultShare > 0 || home.vinyl + cargoOf(now.fleet) === 0 || loss < 5;
  if (isGuardUseless) return Infinity;
  const ours = Math.max(0, home.vinyl - loss) + cargoOf(now.fleet);
  return enemyHome.vinyl + cargoOf(now.enemies) + style.safeLead - ours;
}

/** Whether a raider must leave now, to have time for its shots. */
function isRaidDue(ship: SalvageShip, { enemyHome, turnsLeft, config }: Situation): boolean {
  const flight = distanceBetween(ship, enemyHome, config) / config.world.maxSpeed;
  const firing = ship.fuel / beamCost(config.laser.maxLength, config);
  return config.station.vaultShare === 0 && turnsLeft < flight + firing + RAID_SLACK_TURNS;
}

/** A beam burns the most from close by, so a raider that has time holds its fire until then. */
function raid(ship: SalvageShip, now: Situation): Job {
  const { enemyHome, config, style } = now;
  const isClose = distanceBetween(ship, enemyHome, config) < 2 * postRadius(now);
  const hurry = now.crossingsLeft < 1.5 ? 1 : style.idleHurry;
  return { post: postAt(enemyHome, ship, now), hurry, burnWorth: isClose ? style.raidBurn : 0.75 };
}

function isNeededOnGuard(ship: SalvageShip, now: Situation): boolean {
  const isArmed = now.style.lasers && now.firepowerOf([ship]) > now.config.ship.startShields / 2;
  return isArmed && burnableVinyl(now.home) + cargoOf(now.fleet) > 0;
}

/** A guard waits outside, since a ship cannot fire in the turn in which it launches. */
function guard(ship: SalvageShip, now: Situation): Job {
  return { post: postAt(now.home, ship, now), hurry: now.style.idleHurry };
}

function shelter(ship: SalvageShip, { home, enemyHome, config, style }: Situation): Job {
  if (ship.docked) return { hurry: style.idleHurry };
  const havens = [home, enemyHome].filter((station) => canDock(ship, station, config));
  const station = best(havens, (haven) => -distanceBetween(ship, haven, config)) ?? home;
  return { station, mark: markOf(station, config), hurry: style.idleHurry };
}

function deliver(ship: SalvageShip, { home, asteroids, config }: Situation): Job {
  const vinyl = asteroids.filter(({ material }) => material === "vinyl");
  const next = best(vinyl, (body) => -distanceBetween(home, body, config));
  return {
    station: home,
    mark: markOf(home, config),
    next: next && markOf(next, config),
    hurry: Math.max(1, ship.cargo / TRIP_TURNS),
  };
}

/** Posts lie in a ring round a station, a little beyond where a launch puts a ship. */
function postRadius({ config }: Situation): number {
  return launchJump(config) + 2.5 * config.ship.radius;
}

function postAt(station: SalvageStation, { id }: SalvageShip, now: Situation): Point {
  const angle = (TAU * (id + 0.5)) / now.config.ship.count;
  return {
    x: station.x + postRadius(now) * cos(angle),
    y: station.y + postRadius(now) * sin(angle),
  };
}
