import type { VNode } from "preact";
import { clamp } from "../../../../src/core/determinism/math.ts";
import { TRIPS } from "../../../../src/games/forage/components/intelligence.ts";
import type { ForageConfig } from "../../../../src/games/forage/config.ts";
import type { ForageEvent } from "../../../../src/games/forage/events.ts";
import type { AgentOrder } from "../../../../src/games/forage/orders.ts";
import type { ForageScene } from "../../../../src/games/forage/views/scene.ts";
import type { ForageAgent, ForagePolicy, ForageState } from "../../../../src/games/forage/state.ts";
import { plural } from "../../../../src/core/wording.ts";
import { place } from "../../format.ts";
import { playerColor, WHITE } from "../../palette.ts";
import { Choice, Slider } from "../../play/controls.tsx";
import type { Draft, ForeseenTurn, OrderEditor, Warning } from "../../play/order-editor.ts";
import { kindAndId } from "../scene.ts";
import { placeIn, rowOf } from "./roster.ts";

/** Each agent's order stands until it is carried out, and then the autopilot takes over again. */
interface TribePlan {
  agents: AgentOrder[];
  pace: "walk" | "run";
  policy?: ForagePolicy;
}

type TribeDraft = Draft<ForageState, TribePlan>;

/** An order stands for many turns, and may kill only after it has been carried out. */
const FORECAST_TICKS = 200;
const PACES = (["walk", "run"] as const).map((value) => ({ value, label: value }));
const TRIP_RULES = TRIPS.map((value) => ({ value, label: value }));

function tribeOf({ state, player }: Pick<TribeDraft, "state" | "player">): ForageAgent[] {
  return state.agents.filter(({ tribe, alive }) => tribe === player && alive);
}

/** The whole tribe, until one agent has been chosen. */
function commandedAgents(draft: TribeDraft): { agents: ForageAgent[]; name: string } {
  const tribe = tribeOf(draft);
  const own = tribe.find(({ id }) => draft.commanded === `agent ${id}`);
  return own
    ? { agents: [own], name: `agent ${own.id}` }
    : { agents: tribe, name: `the whole tribe (${tribe.length})` };
}

function withOrders(
  plan: TribePlan,
  agents: ForageAgent[],
  order?: (agent: ForageAgent) => AgentOrder,
): TribePlan {
  const ids = new Set(agents.map(({ id }) => id));
  const others = plan.agents.filter(({ id }) => !ids.has(id));
  return { ...plan, agents: order ? [...others, ...agents.map(order)] : others };
}

function stillStands(order: AgentOrder, { agents, resources }: ForageState): boolean {
  const agent = agents.find(({ id }) => id === order.id);
  if (!agent?.alive) return false;
  if (order.do === "harvest")
    return (
      resources.some(({ id, amount }) => id === order.target && amount > 0) ||
      agents.some(({ id, alive }) => id === order.target && alive)
    );
  return order.do === "rest" || Math.hypot(order.x - agent.x, order.y - agent.y) > 1e-6;
}

function warnings(
  turns: readonly ForeseenTurn<ForageState, ForageEvent>[],
  player: number,
): Warning[] {
  const tribe = tribeOf({ state: turns[0].before, player });
  const ids = new Set(tribe.map(({ id }) => id));
  const deaths = turns.flatMap(({ turn, events }) =>
    events.flatMap((event) => (event.type === "death" && ids.has(event.agent) ? [turn] : [])),
  );
  if (deaths.length === 0) return [];
  const [turn, last] = [deaths[0], deaths[deaths.length - 1]];
  const by = last > turn ? `, from then until turn ${last}` : "";
  return [
    {
      turn,
      text: `${deaths.length} of your ${plural(tribe.length, "agent")} ${deaths.length === 1 ? "dies" : "die"}${by}.`,
    },
  ];
}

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

    offer(draft, body) {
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
    },

    goals: ({ agents }) => [
      ...new Set(
        agents.flatMap((order) =>
          order.do === "rest" ? [] : order.do === "harvest" ? String(order.target) : place(order),
        ),
      ),
    ],

    controls(draft, { setPlan, select }) {
      const { plan } = draft;
      const { agents, name } = commandedAgents(draft);
      return (
        <>
          <p class="hint">
            Ordering <b>{name}</b>. Click ground to go there, or right-click food to harvest it.{" "}
            {plural(plan.agents.length, "order stands", "orders stand")}.
          </p>
          <div class="buttons">
            <button onClick={() => select(undefined)}>Whole tribe</button>
            <button
              onClick={() => setPlan(withOrders(plan, agents, ({ id }) => ({ id, do: "rest" })))}
            >
              Rest
            </button>
            <button onClick={() => setPlan(withOrders(plan, agents))}>Autopilot</button>
          </div>
          <Choice
            label="Pace of the next order"
            options={PACES}
            value={plan.pace}
            choose={(pace) => setPlan({ ...plan, pace })}
          />
          <PolicyControls
            draft={draft}
            config={config}
            change={(policy) => setPlan({ ...plan, policy })}
          />
        </>
      );
    },

    preview(painter, { state, player, plan }, pictures) {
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
    },
  };
}

interface PolicyProps {
  draft: TribeDraft;
  config: ForageConfig;
  change: (policy: ForagePolicy) => void;
}

function PolicyControls({ draft, config, change }: PolicyProps): VNode | null {
  const blueprints = tribeOf(draft).map(({ blueprint }) => config.blueprints[blueprint]);
  const { intelligence, vitality } = blueprints.find((blueprint) => blueprint.intelligence) ?? {};
  if (!intelligence || !vitality) return null;
  const { policy } = draft.plan;
  const inForce = { ...intelligence, ...draft.state.tribes[draft.player].policy, ...policy };
  return (
    <>
      <Choice
        label="The autopilot's trips to food"
        options={TRIP_RULES}
        value={inForce.trips}
        choose={(trips) => change({ ...policy, trips })}
      />
      <Slider
        label="Low energy"
        value={inForce.lowEnergy}
        max={vitality.maxEnergy}
        set={(lowEnergy) => change({ ...policy, lowEnergy })}
      />
      <Slider
        label="Safe energy"
        value={inForce.safeEnergy}
        max={vitality.maxEnergy}
        set={(safeEnergy) => change({ ...policy, safeEnergy })}
      />
    </>
  );
}
