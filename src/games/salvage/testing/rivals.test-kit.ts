// Bots that were written to break the game, and are not meant to be good at it.
import { signedAngle, TAU } from "../../../core/determinism/math.ts";
import { distanceBetween, interceptCourse, type Command, type SalvageBot } from "../public.ts";

const VOLLEY_TURNS = 6;

/**
 * Collects nothing. Its ships dock in the enemy's station, where nothing can harm them, and back out
 * to burn it empty in the last turns.
 */
export const squatter: SalvageBot = ({ state, player, config }) => {
  const target = state.stations[1 - player];
  const isTime = config.world.maxTurns - state.turn <= VOLLEY_TURNS;
  const ships = state.ships
    .filter(({ team }) => team === player)
    .map((ship) => {
      const berth = ship.id % config.ship.count;
      const range = distanceBetween(ship, target, config);
      function command(): Command {
        if (state.turn === 0) return { fuelCapacity: config.ship.totalCapacity };
        if (ship.docked && range < 1) {
          const turn = signedAngle((TAU * berth) / config.ship.count - ship.heading);
          if (Math.abs(turn) > 0.01) return { turn };
          return isTime ? { thrust: -0.001 } : {};
        }
        if (isTime && range < 120) return { laser: target.vinyl > 0 ? config.laser.maxLength : 0 };
        const waits = state.turn < (config.world.maxTurns * (15 + 2 * berth)) / 75;
        return waits ? {} : interceptCourse(ship, target, config).order;
      }
      return { id: ship.id, ...command() };
    });
  return { ships };
};
