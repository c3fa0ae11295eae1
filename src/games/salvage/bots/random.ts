import { between, pick, type Random } from "../../../core/determinism/random.ts";
import type { SalvageConfig } from "../config.ts";
import type { Command } from "../orders.ts";
import { MATERIALS } from "../state.ts";
import type { BuiltInBot } from "./context.ts";

/** Gives any legal order, but spends slowly enough to be still flying late in a match. */
export const random: BuiltInBot = ({ state, player, config, random: draw }) => ({
  ships: state.ships
    .filter(({ team }) => team === player)
    .map(({ id }) => ({
      id,
      ...manoeuvre(draw, config),
      ...(draw() < 0.02 && { shield: draw() }),
      ...(draw() < 0.03 && { laser: (draw() * config.laser.maxLength) / 2 }),
      ...(state.turn === 0 && { fuelCapacity: draw() * config.ship.totalCapacity }),
    })),
});

function manoeuvre(draw: Random, { ship, asteroid }: SalvageConfig): Command {
  const roll = draw();
  if (roll < 0.25) return { thrust: between(draw, -0.25, 0.5) * ship.maxThrust };
  if (roll < 0.5) return { turn: between(draw, -Math.PI, Math.PI) };
  if (roll < 0.995) return {};
  const mass = between(draw, 1, 2) * asteroid.minMass;
  return { jettison: { material: pick(draw, MATERIALS), mass } };
}
