// Ground costs energy, and energy is a share of scarce food. So the champion prices both in
// energy, and gives each agent in turn whichever pays best: a seat at a resource, or a route.
import type { Point } from "../../../../core/shapes.ts";
import type { AgentOrder, ForageOrders } from "../../orders.ts";
import type { ForageAgent } from "../../state.ts";
import { distanceBetween } from "../distances.ts";
import { LEAST_RESERVE, reserveFor } from "../reserve.ts";
import { alwaysHungry, livingAgents, type BuiltInBot, type ForageContext } from "../tactics.ts";
import { bestSeat, Larder, nearestInReach, type Table } from "./larder.ts";
import { cellPrice, MISSED_MEAL, STAY_TURNS } from "./prices.ts";
import { errands, headingsFrom, sorties, Spoils, type Line } from "./routes.ts";

/** What the champion allows itself. Taking a part away measures what that part is worth. */
export interface Repertoire {
  paces: readonly ("walk" | "run")[];
  harvestOrders: boolean;
  policy: boolean;
  savesForBirths: boolean;
  savesForWinter: boolean;
}

const EVERYTHING: Repertoire = {
  paces: ["walk", "run"],
  harvestOrders: true,
  policy: true,
  savesForBirths: true,
  savesForWinter: true,
};

interface Route {
  line: Line;
  ticks: number;
  end: Point;
  /** In energy, over staying where it is. */
  profit: number;
}

export function champion(limits: Partial<Repertoire> = {}): BuiltInBot {
  const repertoire = { ...EVERYTHING, ...limits };
  return (context) => {
    const standing = repertoire.policy ? alwaysHungry(context) : {};
    const planner = new Planner(context, repertoire, standing);
    const agents = livingAgents(context.state, context.player);
    // Routes compete for cells, so the best go first.
    const ranked = agents.map((agent) => ({ agent, profit: planner.appraise(agent) }));
    ranked.sort((a, b) => b.profit - a.profit);
    const orders = ranked.flatMap(
      ({ agent, profit }) =>
        (profit > 0 ? planner.send(agent) : undefined) ?? planner.seat(agent) ?? [],
    );
    return { ...standing, agents: orders };
  };
}

class Planner {
  private readonly larder: Larder;
  private readonly spoils: Spoils;
  private readonly headings: Point[];
  private readonly reserves = new Map<string, number>();

  constructor(
    private readonly context: ForageContext,
    private readonly repertoire: Repertoire,
    standing: ForageOrders,
  ) {
    this.larder = new Larder(context, standing);
    this.spoils = new Spoils(context);
    this.headings = headingsFrom(context.random());
    for (const species of Object.keys(context.config.blueprints)) {
      this.reserves.set(
        species,
        repertoire.savesForWinter ? reserveFor(species, context) : LEAST_RESERVE,
      );
    }
  }

  /** The profit of an agent's best route, which it does not take yet. */
  appraise(agent: ForageAgent): number {
    const profit = this.bestRoute(agent)?.profit ?? 0;
    this.larder.sit(agent, nearestInReach(agent, this.larder.tables));
    return profit;
  }

  send(agent: ForageAgent): AgentOrder | undefined {
    const route = this.bestRoute(agent);
    if (!route) return undefined;
    this.spoils.claim(agent, route.line, route.ticks);
    this.larder.sit(agent, bestSeat(route.end, this.larder.tables).table);
    return route.line.orderTo(route.end);
  }

  /** No order if the autopilot takes the same seat, since that also finds what regrows later. */
  seat(agent: ForageAgent): AgentOrder | undefined {
    const { tables } = this.larder;
    this.larder.sit(agent, undefined);
    const nearest = nearestInReach(agent, tables);
    const table = this.canHarvest(agent) ? bestSeat(agent, tables).table : nearest;
    this.larder.sit(agent, table);
    return table && table !== nearest
      ? { id: agent.id, do: "harvest", target: table.id }
      : undefined;
  }

  private bestRoute(agent: ForageAgent): Route | undefined {
    const { state, config } = this.context;
    this.larder.sit(agent, undefined);
    const tables = this.tablesAround(agent);
    const spendable = this.spendableBy(agent);
    const price = cellPrice(agent, this.context, this.repertoire.savesForBirths);
    const stayTurns = Math.min(STAY_TURNS, (config.match.maxTurns - state.turn - 1) / 2);
    const here = bestSeat(agent, tables).worth;
    // No seat gives more than a meal to us and one less to a rival.
    const finest = 2 * Math.max(0, ...tables.map(({ mealEnergy }) => mealEnergy));
    let best: Route | undefined;
    for (const line of this.linesOf(agent, spendable)) {
      this.spoils.follow(agent, line, (ticks, gain) => {
        const cost = line.costOf(ticks);
        const sure = gain * price - cost - (MISSED_MEAL + stayTurns) * here;
        if (cost > spendable || sure + stayTurns * finest <= (best?.profit ?? 0)) return;
        const end = { x: agent.x + line.stepX * ticks, y: agent.y + line.stepY * ticks };
        const profit = sure + stayTurns * bestSeat(end, tables).worth;
        if (profit > (best?.profit ?? 0)) best = { line, ticks, end, profit };
      });
    }
    return best;
  }

  private linesOf(agent: ForageAgent, spendable: number): Line[] {
    const { config } = this.context;
    const blueprint = config.blueprints[agent.blueprint];
    const { ticksPerTurn } = config.match;
    const canSortie = spendable >= ticksPerTurn * (blueprint.metabolism?.idling ?? 0);
    const paces = canSortie ? this.repertoire.paces : [];
    return [
      ...(this.canHarvest(agent) ? errands(agent, this.larder.tables, spendable, config) : []),
      ...paces.flatMap((pace) => sorties(agent, pace, this.headings, blueprint, ticksPerTurn)),
    ];
  }

  /** The first tick is paid for before an order takes hold, at the rate of what it does now. */
  private spendableBy({ energy, motion, blueprint }: ForageAgent): number {
    const firstTick = this.context.config.blueprints[blueprint].metabolism?.[motion] ?? 0;
    return energy - firstTick - (this.reserves.get(blueprint) ?? 0);
  }

  private tablesAround(agent: ForageAgent): Table[] {
    const { blueprints, match } = this.context.config;
    const { runSpeed = 0, walkSpeed = 0 } = blueprints[agent.blueprint].motion ?? {};
    const farthest = Math.max(runSpeed, walkSpeed) * match.ticksPerTurn;
    return this.larder.tables.filter(
      (table) => distanceBetween(agent, table) <= farthest + table.reach,
    );
  }

  private canHarvest({ blueprint }: ForageAgent): boolean {
    const { rejuvenation, intelligence } = this.context.config.blueprints[blueprint];
    return (
      this.repertoire.harvestOrders &&
      rejuvenation !== undefined &&
      intelligence !== undefined &&
      !intelligence.eats
    );
  }
}
