// The two ways to move. A sortie goes where it likes, but idles if it arrives early, which is dear.
// An errand is a `harvest` order: it only goes towards food, but rests as soon as that is gone.
import { cos, sin, TAU } from "../../../../core/determinism/math.ts";
import type { Point } from "../../../../core/shapes.ts";
import type { ForageBlueprint } from "../../components/index.ts";
import type { ForageConfig } from "../../config.ts";
import { NONE } from "../../ecs/column.ts";
import type { AgentOrder } from "../../orders.ts";
import type { ForageAgent } from "../../state.ts";
import { CellGrid } from "../../world/cells.ts";
import { distanceBetween } from "../distances.ts";
import type { ForageContext } from "../tactics.ts";
import type { Table } from "./larder.ts";

const HEADINGS = 40;
/** With so many at a resource, one of them is sure to eat what it has. */
const SURE_DINERS = 3;
/** An agent that arrives in the last tick pays for idling, not moving, in the next. */
const JUST_SHORT = 1 - 1e-9;

/** A straight line, by its step in each tick. */
export interface Line {
  stepX: number;
  stepY: number;
  ticks: number;
  /** The energy burnt by going so many ticks along it. */
  costOf(ticks: number): number;
  /** A sortie may end at any tick. */
  mayStopShort: boolean;
  orderTo(end: Point): AgentOrder;
}

export function headingsFrom(offset: number): Point[] {
  return Array.from({ length: HEADINGS }, (_, i) => {
    const radians = (TAU * (i + offset)) / HEADINGS;
    return { x: cos(radians), y: sin(radians) };
  });
}

export function sorties(
  { id }: ForageAgent,
  pace: "walk" | "run",
  headings: readonly Point[],
  { motion, metabolism }: ForageBlueprint,
  ticks: number,
): Line[] {
  const speed = JUST_SHORT * ((pace === "run" ? motion?.runSpeed : motion?.walkSpeed) ?? 0);
  if (speed === 0) return [];
  const rate = (pace === "run" ? metabolism?.running : metabolism?.walking) ?? 0;
  const costOf = (moving: number): number =>
    rate * (moving - 1) + (metabolism?.idling ?? 0) * (ticks - moving + 1);
  const orderTo = ({ x, y }: Point): AgentOrder => ({ id, do: pace, x, y });
  return headings.map(({ x, y }) => ({
    stepX: x * speed,
    stepY: y * speed,
    ticks,
    costOf,
    mayStopShort: true,
    orderTo,
  }));
}

export function errands(
  agent: ForageAgent,
  tables: readonly Table[],
  spendable: number,
  config: ForageConfig,
): Line[] {
  const { motion, metabolism } = config.blueprints[agent.blueprint];
  const speed = motion?.walkSpeed ?? 0;
  const costOf = (moving: number): number => moving * (metabolism?.walking ?? 0);
  const lines: Line[] = [];
  for (const table of tables) {
    const distance = distanceBetween(agent, table);
    if (table.stockedTicks === 0 || distance <= table.reach || speed === 0) continue;
    const longest = Math.min(
      config.match.ticksPerTurn,
      Math.ceil((distance - table.reach) / speed),
    );
    // If the diners leave, the food stays, and the agent walks on though it starve.
    if (costOf(longest) > spendable && table.ourDiners + table.rivalDiners < SURE_DINERS) continue;
    lines.push({
      stepX: ((table.x - agent.x) * speed) / distance,
      stepY: ((table.y - agent.y) * speed) / distance,
      ticks: Math.min(longest, table.stockedTicks),
      costOf,
      mayStopShort: false,
      orderTo: () => ({ id: agent.id, do: "harvest", target: table.id }),
    });
  }
  return lines;
}

/** What each cell would gain us, less those that this turn's orders already take. */
export class Spoils {
  private readonly grid: CellGrid;
  private readonly gains: number[];
  private readonly world: ForageConfig["world"];

  constructor({ state, player, config }: ForageContext) {
    // A rival's cell also stops scoring for that rival.
    const taken = 1 + 1 / Math.max(1, state.tribes.length - 1);
    this.grid = new CellGrid(config);
    this.gains = state.cells.map((owner) => (owner === player ? 0 : owner === NONE ? 1 : taken));
    this.world = config.world;
  }

  /** Calls `visit` with the gain so far at each tick where the line can end inside the walls. */
  follow(start: Point, line: Line, visit: (ticks: number, gain: number) => void): void {
    let gain = 0;
    let last = NONE;
    for (let tick = 1; tick <= line.ticks; tick++) {
      const x = start.x + line.stepX * tick;
      const y = start.y + line.stepY * tick;
      if (x < 0 || y < 0 || x > this.world.width || y > this.world.height) return;
      const cell = this.grid.indexAt(x, y);
      const found = cell === last ? 0 : this.gains[cell];
      gain += found;
      last = cell;
      if (tick === line.ticks || (line.mayStopShort && found > 0)) visit(tick, gain);
    }
  }

  claim(start: Point, { stepX, stepY }: Line, ticks: number): void {
    for (let tick = 1; tick <= ticks; tick++) {
      this.gains[this.grid.indexAt(start.x + stepX * tick, start.y + stepY * tick)] = 0;
    }
  }
}
