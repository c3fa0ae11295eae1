// Decides when a shot pays, and aims it.
import { oncePer } from "../../../core/data.ts";
import type { SalvageConfig } from "../config.ts";
import { forecastShip } from "../helpers/forecast.ts";
import { beamLengthFor, beamShieldLoss, beamTarget, exchangeRatio } from "../helpers/gunnery.ts";
import { positionAfter } from "../helpers/motion.ts";
import type { Command } from "../orders.ts";
import { beamCost, longestBeam } from "../physics/beams.ts";
import type { SalvageShip, SalvageState, SalvageStation } from "../state.ts";
import { bearingTo, distanceBetween } from "../world/space.ts";
import type { Outlook } from "./context.ts";

/** Uranium is scarce, so a station is shot only at this share of the best exchange there can be. */
const STATION_STANDARD = 0.8;
/** A beam meant to kill is this much stronger than it need be, in case the target drifts off. */
const OVERKILL = 1.05;

/** The turn and beam that hit the best target in reach, if there is one that is worth the fuel. */
export function bestShot(ship: SalvageShip, fuel: number, context: Outlook): Command | null {
  const { state, config } = context;
  const longest = longestBeam(fuel, config);
  if (ship.docked || longest === 0) return null;
  // Beams fire when everything has moved.
  const muzzle = positionAfter(ship, 1, config);
  const rangeTo = (body: SalvageShip | SalvageStation): number =>
    distanceBetween(muzzle, positionAfter(body, 1, config), config);

  for (const enemy of state.ships) {
    if (enemy.team === ship.team || enemy.docked) continue;
    const range = rangeTo(enemy);
    const ratio = exchangeRatio(longest, range, config);
    if (ratio < 1 || !isWorthKilling(enemy, fuel * ratio)) continue;
    const shot = aim(ship, enemy, lengthToTake(enemy.shields, range, longest, context), context);
    if (shot) return shot;
  }

  const station = state.stations[1 - ship.team];
  const range = rangeTo(station);
  if (!isGoodRaid(longest, range, config)) return null;
  const length = lengthToTake(station.vinyl, range, longest, context);
  const pays =
    Math.min(station.vinyl, beamShieldLoss(length, range, config)) >= beamCost(length, config);
  return pays ? aim(ship, station, length, context) : null;
}

export function isGoodRaid(length: number, range: number, config: SalvageConfig): boolean {
  const standard = Math.max(1, STATION_STANDARD * exchangeRatio(length, 0, config));
  return exchangeRatio(length, range, config) >= standard;
}

/** Shields that are only dented cost the enemy no vinyl, so a ship is shot only to be destroyed. */
function isWorthKilling(enemy: SalvageShip, firepower: number): boolean {
  const prize = enemy.cargo + enemy.fuel;
  return firepower > enemy.shields && prize > enemy.shields;
}

function lengthToTake(amount: number, range: number, longest: number, { config }: Outlook): number {
  return Math.min(
    longest,
    beamLengthFor(OVERKILL * amount * config.damage.perShield, range, config),
  );
}

function aim(
  ship: SalvageShip,
  target: SalvageShip | SalvageStation,
  laser: number,
  context: Outlook,
): Command | null {
  const { config } = context;
  const adrift = { ...positionAfter(ship, 1, config), heading: ship.heading };
  const turn = bearingTo(adrift, positionAfter(target, 1, config), config);
  const hit = beamTarget(nextTurn(context), forecastShip(ship, { turn }, config), laser, config);
  const [kind, id] = "id" in target ? ["ship", target.id] : ["station", target.team];
  return hit?.kind === kind && hit.id === id ? { turn, laser } : null;
}

const nextTurn = oncePer(({ state, config }: Outlook): SalvageState => ({
  ...state,
  ships: state.ships.map((ship) => ({ ...ship, ...positionAfter(ship, 1, config) })),
  asteroids: state.asteroids.map((rock) => ({ ...rock, ...positionAfter(rock, 1, config) })),
}));
