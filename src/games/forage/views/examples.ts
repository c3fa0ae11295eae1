// The briefing's examples are played by the rules, so that they hold under any config.
import type { Rehearse } from "../../../core/contract.ts";
import { rounded } from "../../../core/data.ts";
import { plural } from "../../../core/wording.ts";
import { CellGrid } from "../world/cells.ts";
import type { ForageConfig } from "../config.ts";
import type { ForageEvent } from "../events.ts";
import { MAX_TERRITORY_CELLS } from "../config/limits.ts";
import type { AgentOrder, ForageOrders } from "../orders.ts";
import type { ForageResource, ForageState } from "../state.ts";

export type RehearseForage = Rehearse<ForageState, ForageOrders, ForageEvent>;

export function workedExamples(config: ForageConfig, rehearse: RehearseForage): string[] {
  const species = firstWith("vitality", config) ?? "human";
  const food = firstWith("harvestable", config) ?? "bush";
  const { vitality, intelligence, motion } = config.blueprints[species];
  const { maxAmount = 0, harvestRadius = 0 } = config.blueprints[food].harvestable ?? {};
  const full = vitality?.maxEnergy ?? 0;
  const hungry = rounded(((intelligence?.lowEnergy ?? full) * 2) / 3);
  const { width } = config.world;
  const hasTerritory = new CellGrid(config).count <= MAX_TERRITORY_CELLS;

  function play(energy: number, resources: ForageResource[], order?: AgentOrder): string {
    const start = loneAgent(species, energy, resources, order !== undefined);
    const { state, events } = rehearse(start, order ? [{ agents: [order] }] : []);
    const agent = rounded(state.agents.find(({ id }) => id === 0));
    if (!agent) return "is dead before the turn ends.";
    const units = events.filter(({ type }) => type === "harvest").length;
    const cells = state.cells.filter((owner) => owner === 0).length;
    return (
      `ends the turn ${agent.alive ? agent.motion : "dead"} at (${agent.x}, ${agent.y}) with ${agent.energy} energy` +
      (resources.length > 0 ? `, having eaten ${plural(units, "unit")}` : "") +
      (order
        ? `, holding ${plural(cells, "cell")} for ${plural(state.tribes[0].score, "point")}.`
        : ".")
    );
  }

  const withFoodAt = (distance: number): string => {
    const x = Math.min(rounded(distance), width);
    const resource = { id: 1, blueprint: food, x, y: 0, amount: maxAmount };
    return `With ${hungry} energy and a full ${food} at (${x}, 0), it ${play(hungry, [resource])}`;
  };
  const dash: AgentOrder = { id: 0, do: "run", x: width, y: 0 };
  return [
    `With ${hungry} energy and no food, one ${species} idling at (0, 0) ${play(hungry, [])}`,
    withFoodAt(harvestRadius / 2),
    withFoodAt(harvestRadius + 2 * (motion?.walkSpeed ?? 1)),
    ...(motion && hasTerritory
      ? [`With ${full} energy and the order ${JSON.stringify(dash)}, it ${play(full, [], dash)}`]
      : []),
  ];
}

function firstWith(
  component: "vitality" | "harvestable",
  config: ForageConfig,
): string | undefined {
  return config.populations.find(({ blueprint }) => config.blueprints[blueprint][component])
    ?.blueprint;
}

function loneAgent(
  blueprint: string,
  energy: number,
  resources: ForageResource[],
  inTribe: boolean,
): ForageState {
  const body = { id: 0, blueprint, tribe: inTribe ? 0 : null, x: 0, y: 0, energy, alive: true };
  return {
    turn: 0,
    tick: 0,
    agents: [{ ...body, motion: "idling", mode: "normal", target: null, nextHarvestTick: 0 }],
    resources,
    tribes: inTribe ? [{ score: 0, policy: {} }] : [],
    cells: [],
  };
}
