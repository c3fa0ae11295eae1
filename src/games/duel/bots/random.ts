import { pick } from "../../../core/determinism/random.ts";
import { MOVES, ROTATIONS, WEAPONS } from "../orders.ts";
import { canLaunch, ownTorpedoes, type DuelBot } from "./tactics.ts";

/** Gives any legal order. */
export const random: DuelBot = (context) => {
  const { config, random: draw } = context;
  const weapon = pick(draw, WEAPONS);
  return {
    move: pick(draw, MOVES),
    rotate: pick(draw, ROTATIONS),
    weapon: weapon === "torpedo" && !canLaunch(context) ? "hold" : weapon,
    torpedoes: ownTorpedoes(context).map(({ id }) =>
      draw() < 0.2
        ? { id, detonateAfter: draw() * config.time.turnSeconds }
        : { id, steer: pick(draw, ROTATIONS) },
    ),
  };
};
