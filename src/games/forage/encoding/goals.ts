// From a goal for each squad, and three choices for the whole tribe, to the orders of one turn.
import { oncePer } from "../../../core/data.ts";
import type { Action, ActionPart } from "../../../core/encoding.ts";
import { tripCost } from "../bots/distances.ts";
import type { ForageConfig } from "../config.ts";
import { periodsOf } from "../config/changes.ts";
import { lowest } from "../config/ranges.ts";
import type { AgentOrder, ForageOrders } from "../orders.ts";
import type { ForagePolicy } from "../state.ts";
import type { Patch } from "./pasture.ts";
import { Sorties } from "./sorties.ts";
import { SQUADS, type Member, type Survey } from "./survey.ts";

const GOALS = ["autopilot", "rest", "harvest", "walk", "run"] as const;

/** The autopilot's thresholds, as shares of capacity. Above them an agent wanders, which is dear. */
const APPETITES = [
  { name: "small", low: 0.3, safe: 0.7 },
  { name: "large", low: 0.7, safe: 0.9 },
  { name: "endless", low: 0.98, safe: 0.99 },
];

const TRIPS = ["worthwhile", "always"] as const;

/** The cells that a sortie must gain for each cell's length of its way. */
const BARS = [0, 1, 1.5, 2, 2.5];

export const ACTION_PARTS: readonly ActionPart[] = [
  { name: "appetite", choices: APPETITES.map(({ name }) => name) },
  { name: "trips", choices: TRIPS },
  { name: "bar", choices: BARS.map(String) },
  ...SQUADS.map((name) => ({ name, choices: GOALS })),
];

export function pursueGoals(
  [appetite, trips, bar, ...goals]: Action,
  survey: Survey,
): ForageOrders {
  const sorties = new Sorties(survey, BARS[bar]);
  function orderFor(member: Member, goal: (typeof GOALS)[number]): AgentOrder | undefined {
    if (goal === "autopilot") return undefined;
    if (goal === "rest") return { id: member.agent.id, do: "rest" };
    return goal === "harvest" ? harvest(member, survey) : sorties.send(member, goal);
  }
  const agents: AgentOrder[] = [];
  // Sorties compete for cells, and the best-fed choose first.
  for (let squad = SQUADS.length - 1; squad >= 0; squad--) {
    for (const member of survey.squads[squad]) {
      const order = orderFor(member, GOALS[goals[squad]]);
      if (order) agents.push(order);
    }
  }
  return { policy: policyOf(appetite, trips, survey.scenario), agents };
}

function policyOf(appetite: number, trips: number, scenario: ForageConfig): ForagePolicy {
  const { low, safe } = APPETITES[appetite];
  const capacity = leastCapacity(scenario);
  if (capacity === Infinity) return { trips: TRIPS[trips] };
  return { lowEnergy: low * capacity, safeEnergy: safe * capacity, trips: TRIPS[trips] };
}

/** A policy must suit every agent that has an autopilot, now and after any change or birth. */
const leastCapacity = oncePer((scenario: ForageConfig): number =>
  periodsOf(scenario)
    .flatMap(({ config }) => scenario.populations.map((each) => config.blueprints[each.blueprint]))
    .filter(({ vitality, intelligence }) => vitality && intelligence)
    .reduce((least, each) => Math.min(least, lowest(each, "vitality.maxEnergy")), Infinity),
);

/** Sends an agent to the nearest stocked food that none of its tribe waits at, if it can get there. */
function harvest({ agent, patch }: Member, { config, pasture }: Survey): AgentOrder | undefined {
  const { intelligence, rejuvenation } = config.blueprints[agent.blueprint];
  if (!intelligence || !rejuvenation) return undefined;
  const isOpen = ({ resource, ours }: Patch): boolean =>
    ours === 0 && resource.amount > 0 && (intelligence.eats?.includes(resource.blueprint) ?? true);
  const next = pasture.nearest(agent, intelligence.senseRadius, isOpen);
  if (!next || tripCost(agent, next.resource, config) >= agent.energy) return undefined;
  if (patch) patch.ours--;
  next.ours++;
  return { id: agent.id, do: "harvest", target: next.resource.id };
}
