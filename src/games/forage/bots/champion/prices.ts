// What ground and food are worth in energy. The numbers were tuned in matches against itself.
import type { ForageAgent } from "../../state.ts";
import type { ForageContext } from "../tactics.ts";

/** What an empty agent pays for a free cell, and what a full one adds to that. */
const CELL_PRICE = { empty: 3.4, full: 2.3 };
/** An agent this full is about to waste its meals, and pays double. */
const BRIMMING = 0.95;
/** Energy is worth nothing after the match: with so many turns left, the price has doubled. */
const CLEARANCE_TURNS = 3;
/** While a child has time to earn its keep, prices are cut, so that agents save up for births. */
const THRIFT = { atStart: 0.3, untilShareLeft: 0.4 };

/** The turns for which an agent is expected to keep a seat. */
export const STAY_TURNS = 2.3;
/** A meal that is missed in this turn counts for more than one that may come later. */
export const MISSED_MEAL = 1.6;

/** The energy that a cell is worth to an agent, if it is nobody's. */
export function cellPrice(
  agent: ForageAgent,
  { state, config }: ForageContext,
  savesForBirths: boolean,
): number {
  const { vitality, breeding } = config.blueprints[agent.blueprint];
  const fullness = agent.energy / (vitality?.maxEnergy ?? 1);
  const turnsLeft = config.match.maxTurns - state.turn;
  const price = (CELL_PRICE.empty + CELL_PRICE.full * fullness) * (1 + CLEARANCE_TURNS / turnsLeft);
  if (fullness > BRIMMING) return 2 * price;
  if (!breeding || !savesForBirths) return price;
  const youth =
    (turnsLeft / config.match.maxTurns - THRIFT.untilShareLeft) / (1 - THRIFT.untilShareLeft);
  return price * (1 - THRIFT.atStart * Math.max(0, youth));
}
