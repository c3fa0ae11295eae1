// What an agent is doing, in a few words.
import { siftOrders } from "../../../../src/core/orders.ts";
import { SURVIVAL } from "../../../../src/games/forage/components/intelligence.ts";
import { MOTIONS, RESTING } from "../../../../src/games/forage/components/motion.ts";
import type { ForageEvent } from "../../../../src/games/forage/events.ts";
import { forageOrdersSchema, type AgentOrder } from "../../../../src/games/forage/orders.ts";
import type { ForageScene } from "../../../../src/games/forage/views/scene.ts";
import type { TurnLine } from "../../../../src/replay/format.ts";
import { isList, oncePer, valueAt } from "../../../../src/core/data.ts";
import { place } from "../../format.ts";
import type { Moment } from "../../replay/moment.ts";

export type ForageMoment = Moment<ForageScene, ForageEvent>;

export function activityOf(now: ForageMoment, row: number): string {
  const { agents } = now.from;
  if (!agents.alive[row]) return "starved";
  const { line, substep } = now.lastSubstep ?? {};
  const id = agents.id[row];
  const events = (line?.events ?? []) as ForageEvent[];
  const eats = events.some(
    (event) => event.type === "harvest" && event.agent === id && event.substep === substep,
  );
  const order = line && ordersIn(line).get(id);
  if (eats) return order ? "restoring by harvest, as ordered" : "restoring by harvest";
  if (order) return `under orders: ${describeOrder(order)}`;
  if (agents.motion[row] === RESTING) return "restoring by rest";
  const seeks = agents.target[row] >= 0 || agents.mode[row] === SURVIVAL;
  return seeks ? "seeking food" : `not restoring: ${MOTIONS[agents.motion[row]]}`;
}

function describeOrder(order: AgentOrder): string {
  if (order.do === "rest") return "rest";
  return order.do === "harvest" ? `harvest ${order.target}` : `${order.do} to ${place(order)}`;
}

/** The orders that the rules took in a turn, by agent. */
const ordersIn = oncePer(({ orders, rejected }: TurnLine): Map<number, AgentOrder> => {
  const taken = orders.flatMap((given, player) => {
    const written = valueAt(given, ["agents"]);
    const dropped = rejected
      .filter((rejection) => rejection.player === player)
      .map(({ path }) => path);
    const agents = isList(written)
      ? written.filter((_, index) => !dropped.includes(`agents.${index}`))
      : [];
    return siftOrders(forageOrdersSchema, { agents }).orders.agents ?? [];
  });
  return new Map(taken.map((order) => [order.id, order]));
});
