// Food is scarce, and each unit goes by lot to one of those who wait for it. So a place at a
// resource is worth the meals that it adds to our tribe's share, and takes from the rivals'.
import type { Point } from "../../../../core/shapes.ts";
import type { ForageOrders } from "../../orders.ts";
import type { ForageAgent, ForageResource } from "../../state.ts";
import { distanceBetween } from "../distances.ts";
import type { ForageContext } from "../tactics.ts";

/** The share of a standing stock that counts as one turn's supply. */
const STOCK_SHARE = 0.3;

/** A resource, with those who wait at it. */
export interface Table extends Point {
  id: number;
  reach: number;
  mealEnergy: number;
  /** The units that it should give in a turn. */
  supply: number;
  /** For how many ticks from the start of this turn it has stock, and so draws a `harvest` order. */
  stockedTicks: number;
  ourDiners: number;
  rivalDiners: number;
}

export interface Seat {
  table: Table | undefined;
  /** In energy a turn. */
  worth: number;
}

export class Larder {
  readonly tables: Table[];
  private readonly seated = new Map<number, Table>();

  constructor(context: ForageContext, standing: ForageOrders) {
    const { state, player } = context;
    const emptied = emptyingTicks(context, standing);
    this.tables = state.resources.map((resource) =>
      tableOf(resource, emptied.get(resource.id), context),
    );
    for (const agent of state.agents) {
      const table = agent.alive ? nearestInReach(agent, this.tables) : undefined;
      if (agent.tribe === player) this.sit(agent, table);
      else if (table) table.rivalDiners++;
    }
  }

  /** Moves an agent of ours to a table, or to none. */
  sit({ id }: ForageAgent, table: Table | undefined): void {
    const before = this.seated.get(id);
    if (before) before.ourDiners--;
    this.seated.delete(id);
    if (!table) return;
    table.ourDiners++;
    this.seated.set(id, table);
  }
}

/** The autopilot goes to the nearest. An order can name any other, if that has stock in time. */
export function bestSeat(at: Point, tables: readonly Table[]): Seat {
  const nearest = nearestInReach(at, tables);
  let best = { table: nearest, worth: nearest ? worthOfJoining(nearest) : 0 };
  for (const table of tables) {
    if (table.stockedTicks === 0 || distanceBetween(at, table) > table.reach) continue;
    const worth = worthOfJoining(table);
    if (worth > best.worth) best = { table, worth };
  }
  return best;
}

export function nearestInReach(at: Point, tables: readonly Table[]): Table | undefined {
  let nearest: Table | undefined;
  let least = Infinity;
  for (const table of tables) {
    const distance = distanceBetween(at, table);
    if (distance > table.reach || distance >= least) continue;
    nearest = table;
    least = distance;
  }
  return nearest;
}

function worthOfJoining({ ourDiners, rivalDiners, supply, mealEnergy }: Table): number {
  const leadWith = (ours: number): number =>
    (ours - rivalDiners) * Math.min(1, supply / (ours + rivalDiners || 1));
  return mealEnergy * (leadWith(ourDiners + 1) - leadWith(ourDiners));
}

function tableOf(
  resource: ForageResource,
  emptiedInTick: number | undefined,
  { config }: ForageContext,
): Table {
  const { id, x, y, amount } = resource;
  const {
    harvestRadius = 0,
    energyValue = 0,
    regrowTicks = 0,
  } = config.blueprints[resource.blueprint].harvestable ?? {};
  const { ticksPerTurn } = config.match;
  // What is eaten in the second tick was there, or had just regrown, when orders took hold.
  const startsStocked = amount > 0 || emptiedInTick === 2;
  return {
    id,
    x,
    y,
    reach: harvestRadius,
    mealEnergy: energyValue,
    supply: (regrowTicks > 0 ? ticksPerTurn / regrowTicks : 0) + STOCK_SHARE * amount,
    stockedTicks: startsStocked ? (emptiedInTick ?? ticksPerTurn + 1) - 1 : 0,
    ourDiners: 0,
    rivalDiners: 0,
  };
}

/** The tick of this turn in which each resource is first eaten bare, if all are left to themselves. */
function emptyingTicks(
  { state, player, simulate }: ForageContext,
  standing: ForageOrders,
): Map<number, number> {
  const { events } = simulate(
    state,
    state.tribes.map((_, tribe) => (tribe === player ? standing : {})),
  );
  const ticks = new Map<number, number>();
  for (const event of events) {
    if (event.type === "depletion" && !ticks.has(event.resource))
      ticks.set(event.resource, event.substep);
  }
  return ticks;
}
