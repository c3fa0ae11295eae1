// How each ship splits its room between tank and hold.
import type { SalvageConfig } from "../../config.ts";
import { leavesPieces, PIECES } from "../../world/bodies.ts";
import { wavesLeft } from "../../world/waves.ts";
import { haulersTank } from "../hauling.ts";
import type { Style } from "./style.ts";

/** Where vinyl is scarce, one ship in this many has a hold for a whole asteroid. */
const HAULER_EVERY = 4;

export function tankFor(index: number, style: Style, config: SalvageConfig): number {
  if (style.tanks.length > 0) return style.tanks[index % style.tanks.length];
  const { ship, asteroid } = config;
  const vinyl = (1 + wavesLeft(0, config)) * asteroid.vinylCount * asteroid.startMass;
  const isScarce = vinyl <= ship.count * ship.totalCapacity;
  if (!isScarce) return evenTank(config);
  // So little vinyl can all be burnt, and the match is won with fuel. A fragment still fits.
  const fragment = asteroid.startMass / PIECES;
  const canFight =
    style.lasers && leavesPieces(asteroid.startMass, config) && fragment < ship.totalCapacity / 2;
  return canFight && index % HAULER_EVERY > 0 ? ship.totalCapacity - fragment : haulersTank(config);
}

/** A hold for a whole number of asteroids, in about half of the room. */
function evenTank(config: SalvageConfig): number {
  const { totalCapacity } = config.ship;
  const { startMass } = config.asteroid;
  const hold = startMass * Math.floor(totalCapacity / 2 / startMass);
  return hold > 0 ? totalCapacity - hold : haulersTank(config);
}
