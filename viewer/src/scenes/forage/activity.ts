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
import { rowOf, type Roster } from "./roster.ts";

export type ForageMoment = Moment<ForageScene, ForageEvent>;

const DEATHS: Partial<Record<string, string>> = {
  starved: "starved",
  eaten: "eaten",
  aged: "died of age",
};
const DEEDS: Partial<Record<string, string>> = {
  harvest: "restoring by harvest",
  meal: "eating from its stores",
  kill: "making a kill",
  birth: "giving birth",
  cooking: "cooking",
};

export function activityOf(now: ForageMoment, row: number, roster: Roster): string {
  const { agents } = now.from;
  const id = agents.id[row];
  if (!agents.alive[row]) {
    const cause = roster.history.causeOfDeath(id) ?? "starved";
    return DEATHS[cause] ?? `died (${cause})`;
  }
  const { line, substep } = now.lastSubstep ?? {};
  const events = (line?.events ?? []) as ForageEvent[];
  const event = events.find(
    (event) => event.agent === id && event.substep === substep && event.type in DEEDS,
  );
  const deed =
    event?.type === "harvest" && event.stored ? "gathering food" : DEEDS[event?.type ?? ""];
  const order = line && ordersIn(line).get(id);
  if (deed) return order ? `${deed}, under orders` : deed;
  return order ? `under orders: ${describeOrder(order)}` : onAutopilot(now.from, row, roster);
}

function onAutopilot({ agents }: ForageScene, row: number, roster: Roster): string {
  const target = agents.target[row];
  if (agents.fleeing?.[row]) return "fleeing";
  if (rowOf(agents.id, target) >= 0) return `hunting agent ${target}`;
  if (agents.motion[row] === RESTING) {
    if (agents.stomach?.[row].length) return "resting and digesting";
    const restores = roster.blueprintAt(agents.blueprint[row]).rejuvenation?.restorePerTick;
    return restores ? "restoring by rest" : "resting";
  }
  const seeks = target >= 0 || agents.mode[row] === SURVIVAL;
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
