// From a goal for each ship to the orders of one turn.
import type { Action } from "../../../core/encoding.ts";
import { fleetOf, ordersFor, type Outlook } from "../bots/context.ts";
import { bestShot } from "../bots/gunner.ts";
import { haulersTank, spareFuel } from "../bots/hauling.ts";
import { Pilot } from "../bots/pilot.ts";
import { ammunition, besiege } from "../bots/siege.ts";
import type { SalvageConfig } from "../config.ts";
import type { Located } from "../helpers/motion.ts";
import type { Command, SalvageOrders } from "../orders.ts";
import type { SalvageShip } from "../state.ts";
import { nearestEnemy, shareOut, slotOf } from "./fleet.ts";

export const GOALS = ["drift", "vinyl", "uranium", "home", "raid", "hunt", "shield"] as const;
type Goal = (typeof GOALS)[number];

/** The most that a ship turns into shields in one turn, as a share of its tank. */
const CHARGE_SHARE = 0.1;

export function pursueGoals(action: Action, outlook: Outlook): SalvageOrders {
  const { state, player, config } = outlook;
  const fleet = fleetOf(outlook, (slot) => tankFor(GOALS[action[slot]], config));
  const goalOf = (ship: SalvageShip): Goal => GOALS[action[slotOf(ship, config)]];
  const shipsFor = (goal: Goal): SalvageShip[] => fleet.filter((ship) => goalOf(ship) === goal);
  const vinyl = shareOut("vinyl", shipsFor("vinyl"), outlook);
  const uranium = shareOut("uranium", shipsFor("uranium"), outlook);
  const pilot = new Pilot(state, config);
  const flyTo = (ship: SalvageShip, target?: Located): Command =>
    target ? pilot.flyTo(ship, target) : {};
  const shoot = (ship: SalvageShip): Command | null =>
    bestShot(ship, ammunition(ship, config), outlook);

  function steer(ship: SalvageShip): Command {
    switch (goalOf(ship)) {
      case "vinyl":
        return flyTo(ship, vinyl.get(ship)?.asteroid);
      case "uranium":
        return flyTo(ship, uranium.get(ship)?.asteroid);
      case "home":
        return flyTo(ship, state.stations[player]);
      case "raid":
        return shoot(ship) ?? besiege(ship, pilot, outlook);
      case "hunt":
        return shoot(ship) ?? flyTo(ship, nearestEnemy(ship, outlook));
      default:
        return {};
    }
  }
  return ordersFor(fleet, outlook, steer, (ship) => (goalOf(ship) === "shield" ? charge(ship) : 0));
}

/** A ship's first goal fits it out: one that sets off to raid is all tank and no hold. */
function tankFor(goal: Goal, config: SalvageConfig): number {
  return goal === "raid" ? config.ship.totalCapacity : haulersTank(config);
}

function charge(ship: SalvageShip): number {
  return Math.min(spareFuel(ship), CHARGE_SHARE * ship.fuelCapacity);
}
