import { clamp } from "../../../../src/core/determinism/math.ts";
import type { ForageConfig } from "../../../../src/games/forage/config.ts";
import type { ForageEvent } from "../../../../src/games/forage/events.ts";
import type { AgentOrder } from "../../../../src/games/forage/orders.ts";
import type { ForageScene } from "../../../../src/games/forage/views/scene.ts";
import type { ForageAgent, ForageState } from "../../../../src/games/forage/state.ts";
import { place } from "../../format.ts";
import { playerColor, WHITE } from "../../palette.ts";
import type { Offer, OrderEditor } from "../../play/order-editor.ts";
import type { Painter } from "../../stage/painter.ts";
import { kindAndId } from "../scene.ts";
import { tribeControls } from "./controls.tsx";
import {
  commandedAgents,
  stillStands,
  tribeOf,
  withOrders,
  type TribeDraft,
  type TribePlan,
} from "./plan.ts";
import { placeIn, rowOf } from "./roster.ts";
import { warnings } from "./warnings.ts";

/** An order stands for many turns, and may kill only after it has been carried out. */
const FORECAST_TICKS = 200;
export function forageEditor(
  config: ForageConfig,
): OrderEditor<ForageState, TribePlan, ForageScene, ForageEvent> {
  const { width, height } = config.world;
  return {
    forecastTurns: Math.ceil(FORECAST_TICKS / config.match.ticksPerTurn),
    warnings,

    begin: (state, _player, last) => ({
      agents: last?.agents.filter((order) => stillStands(order, state)) ?? [],
      pace: last?.pace ?? "walk",
    }),

    orders: ({ plan: { policy, agents } }) => ({ policy, agents }),

    commands: (draft, body) => tribeOf(draft).some(({ id }) => body === `agent ${id}`),

    goTo(draft, at) {
      const [x, y] = [clamp(at.x, 0, width), clamp(at.y, 0, height)];
      return withOrders(draft.plan, commandedAgents(draft).agents, ({ id }) => ({
        id,
        do: draft.plan.pace,
        x,
        y,
      }));
    },

    offer: (draft, body) => offer(draft, body, config),
    goals: ({ agents }) => [...new Set(agents.flatMap(goalOf))],
    controls: (draft, actions) => tribeControls(draft, actions, config),
    preview,
  };
}

function goalOf(order: AgentOrder): string[] {
  if (order.do === "rest") return [];
  return [order.do === "harvest" ? String(order.target) : place(order)];
}

function offer(
  draft: TribeDraft,
  body: string,
  config: ForageConfig,
): Offer<TribePlan> | undefined {
  const [kind, target] = kindAndId(body);
  const { agents, name } = commandedAgents(draft);
  const prey = draft.state.agents.find(({ id, alive }) => id === target && alive);
  const hunts = ({ blueprint }: ForageAgent): boolean =>
    config.blueprints[blueprint].intelligence?.eats?.includes(prey?.blueprint ?? "") ?? false;
  const takers =
    kind === "resource"
      ? agents
      : agents.filter((agent) => kind === "agent" && agent !== prey && hunts(agent));
  if (takers.length === 0) return undefined;
  return {
    label: `Send ${name} to ${kind === "agent" ? "hunt" : "harvest"} ${body}`,
    plan: withOrders(draft.plan, takers, ({ id }) => ({ id, do: "harvest", target })),
  };
}

function preview(
  painter: Painter,
  { state, player, plan }: TribeDraft,
  pictures: readonly ForageScene[],
): void {
  const food = new Map([...state.resources, ...state.agents].map((body) => [body.id, body]));
  for (const order of plan.agents) {
    const path = pictures.flatMap(({ agents }) => {
      const row = rowOf(agents.id, order.id);
      return row < 0 ? [] : [placeIn(agents, row)];
    });
    const end = path[path.length - 1];
    const goal =
      order.do === "rest" ? end : order.do === "harvest" ? food.get(order.target) : order;
    if (goal) painter.ink.line([end, goal], { color: playerColor(player), alpha: 0.35 });
    painter.ink.line([path[0], end], { color: WHITE, alpha: 0.8, width: 1.5 });
    painter.ink.circle(end, painter.px(3), { color: WHITE });
  }
}
