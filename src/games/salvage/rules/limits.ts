// Settings that are each fine alone may still make a game that cannot be played, or not in time.
import type { Problem } from "../../../core/schema/problems.ts";
import { figure } from "../../../core/wording.ts";
import { salvageSettings, type SalvageConfig } from "../config.ts";
import { asteroidRadius, launchJump } from "../world/bodies.ts";
import { lightestArrival, wavesLeft } from "../world/waves.ts";

const LIMITS = { asteroidsEver: 1_000_000, contactsPerTurn: 2_000_000 };

export const salvageConfigSchema = salvageSettings.check(({ value, issues }) => {
  if (issues.length > 0) return;
  for (const { path, reason } of findConflicts(value)) {
    issues.push({ code: "custom", input: value, path: [...path], message: reason });
  }
});

function findConflicts(config: SalvageConfig): Problem[] {
  return [
    tankTooLarge(config),
    asteroidsTooLight(config) ?? spreadTooWide(config),
    worldTooSmall(config) ?? tooManyFragments(config) ?? tooCrowded(config),
  ].filter((problem) => problem !== null);
}

function tankTooLarge({ ship }: SalvageConfig): Problem | null {
  if (ship.fuelCapacity <= ship.totalCapacity) return null;
  return {
    path: ["ship", "fuelCapacity"],
    reason: `must be at most ship.totalCapacity (${ship.totalCapacity}), not ${ship.fuelCapacity}.`,
  };
}

function spreadTooWide(config: SalvageConfig): Problem | null {
  const { startMass, massSpread, minMass } = config.asteroid;
  if (lightestArrival(config) >= minMass) return null;
  return {
    path: ["asteroid", "massSpread"],
    reason:
      `(${massSpread}) lets an asteroid of asteroid.startMass ${startMass} weigh less than ` +
      `asteroid.minMass (${minMass}). Lower it.`,
  };
}

function asteroidsTooLight({ asteroid }: SalvageConfig): Problem | null {
  if (asteroid.startMass >= asteroid.minMass) return null;
  return {
    path: ["asteroid", "startMass"],
    reason: `must be at least asteroid.minMass (${asteroid.minMass}), not ${asteroid.startMass}.`,
  };
}

function worldTooSmall(config: SalvageConfig): Problem | null {
  const { world, station, ship } = config;
  const least = Math.max(2 * Math.SQRT2 * station.radius, 2 * launchJump(config));
  if (world.size >= least) return null;
  return {
    path: ["world", "size"],
    reason:
      `must be at least ${figure(least)}, not ${world.size}, to hold two stations of ` +
      `station.radius ${station.radius} and launch a ship of ship.radius ${ship.radius}.`,
  };
}

function tooManyFragments(config: SalvageConfig): Problem | null {
  const most = mostAsteroids(config);
  if (most <= LIMITS.asteroidsEver) return null;
  return {
    path: ["asteroid", "minMass"],
    reason:
      `(${config.asteroid.minMass}) lets the asteroids and fuel break into ${most} pieces, and the ` +
      `limit is ${LIMITS.asteroidsEver}. Raise it, or lower asteroid.startMass, the numbers of ` +
      `asteroids${wavesLeft(0, config) > 0 ? " and of their waves" : ""} or ship.totalCapacity.`,
  };
}

/** Counts the contacts that a turn would have if everything that could exist lay evenly spread. */
function tooCrowded(config: SalvageConfig): Problem | null {
  const { world, ship, asteroid } = config;
  const ships = 2 * ship.count;
  const odds = (reach: number): number =>
    Math.min(1, (Math.PI * reach * reach) / (world.size * world.size));
  const withAsteroids = (count: number, mass: number): number =>
    count * odds(ship.radius + asteroidRadius(mass, config));
  const perShip =
    (ships / 2) * odds(2 * ship.radius) +
    withAsteroids(arrivals(config), asteroid.startMass) +
    withAsteroids(mostAsteroids(config), asteroid.minMass);
  const contacts = Math.round(ships * perShip * world.subSteps);
  if (contacts <= LIMITS.contactsPerTurn) return null;
  return {
    path: ["world", "size"],
    reason:
      `(${world.size}) is so crowded that a turn could hold ${contacts} collisions, and the limit ` +
      `is ${LIMITS.contactsPerTurn}. Raise it, or lower ship.count, world.subSteps or the numbers ` +
      "of asteroids.",
  };
}

function arrivals(config: SalvageConfig): number {
  return (1 + wavesLeft(0, config)) * (config.asteroid.vinylCount + config.asteroid.uraniumCount);
}

function mostAsteroids(config: SalvageConfig): number {
  const { ship, asteroid } = config;
  const adrift = arrivals(config) * asteroid.startMass;
  return Math.floor((adrift + 2 * ship.count * ship.totalCapacity) / asteroid.minMass);
}
