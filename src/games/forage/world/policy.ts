// A tribe's policy overrides its species' own intelligence, key by key.
import type { BlueprintWith, SettingsOf } from "../components/index.ts";
import { periodsOf } from "../config/changes.ts";
import { highest, lowest, traitsOf } from "../config/ranges.ts";
import { NONE } from "../ecs/column.ts";
import { PerAgent } from "../ecs/per-agent.ts";
import type { Forage, Population, SharedForage } from "./live.ts";
import type { ForagePolicy } from "../state.ts";

const KEYS = ["lowEnergy", "safeEnergy", "trips"] as const;

/** What an agent goes by: the policy where it speaks, and otherwise its blueprint. */
export function underPolicy(
  own: Required<ForagePolicy>,
  policy?: ForagePolicy,
): Required<ForagePolicy> {
  return {
    lowEnergy: policy?.lowEnergy ?? own.lowEnergy,
    safeEnergy: policy?.safeEnergy ?? own.safeEnergy,
    trips: policy?.trips ?? own.trips,
  };
}

export interface Mind {
  lowEnergy: PerAgent;
  safeEnergy: PerAgent;
  trips: Required<ForagePolicy>["trips"];
}

/** What each agent of a population goes by. */
export function mindOf(
  { tribes }: SharedForage,
  { tribe, settings }: Population<"intelligence">,
): Mind {
  const own = settings.intelligence;
  if (tribe === NONE) return own;
  const { lowEnergy, safeEnergy, trips = own.trips } = tribes[tribe].policy;
  return {
    lowEnergy: lowEnergy === undefined ? own.lowEnergy : new PerAgent(lowEnergy),
    safeEnergy: safeEnergy === undefined ? own.safeEnergy : new PerAgent(safeEnergy),
    trips,
  };
}

/** Holds each key on which all the tribe's agents agree for good, and so changes nothing. */
export function openingPolicy(forage: Forage, tribe: number): ForagePolicy {
  const blueprints = everyBlueprintOf(forage, tribe).map(([, blueprint]) => blueprint);
  const agreed = KEYS.filter(
    (key) =>
      new Set(blueprints.map(({ intelligence }) => intelligence[key])).size === 1 &&
      !blueprints.some((blueprint) => `intelligence.${key}` in traitsOf(blueprint)),
  );
  return Object.fromEntries(agreed.map((key) => [key, blueprints[0].intelligence[key]]));
}

export function amended(policy: ForagePolicy, changes: ForagePolicy): ForagePolicy {
  const entries = KEYS.map((key) => [key, changes[key] ?? policy[key]] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Why a tribe cannot have this policy, or undefined if it suits every one of its species. */
export function policyFault(
  forage: Forage,
  tribe: number,
  policy: ForagePolicy,
): string | undefined {
  for (const [name, blueprint] of everyBlueprintOf(forage, tribe)) {
    const lowEnergy = policy.lowEnergy ?? highest(blueprint, "intelligence.lowEnergy");
    const safeEnergy = policy.safeEnergy ?? lowest(blueprint, "intelligence.safeEnergy");
    const maxEnergy = lowest(blueprint, "vitality.maxEnergy");
    if (lowEnergy < safeEnergy && safeEnergy < maxEnergy) continue;
    return (
      "must keep lowEnergy < safeEnergy < maxEnergy, but " +
      `for ${name} they would be ${lowEnergy}, ${safeEnergy} and ${maxEnergy}.`
    );
  }
  return undefined;
}

/** The intelligence of the tribe's first species that has any. */
export function leadingMind(forage: Forage, tribe: number): SettingsOf<"intelligence"> | undefined {
  return thinkersOf(forage, tribe).at(0)?.blueprint.intelligence;
}

/** The blueprints of a tribe's thinkers by name, as they are now and as changes will make them. */
function everyBlueprintOf(
  forage: Forage,
  tribe: number,
): [string, BlueprintWith<"intelligence">][] {
  const coming = periodsOf(forage.scenario).filter(({ tick }) => tick > forage.tick);
  const configs = [forage.config, ...coming.map(({ config }) => config)];
  return thinkersOf(forage, tribe).flatMap(({ name }) =>
    configs.map(({ blueprints }): [string, BlueprintWith<"intelligence">] => [
      name,
      blueprints[name] as BlueprintWith<"intelligence">,
    ]),
  );
}

function thinkersOf(forage: Forage, tribe: number): Population<"vitality" | "intelligence">[] {
  return forage.agentPopulations.filter(
    (population): population is Population<"vitality" | "intelligence"> =>
      population.tribe === tribe &&
      population.end > population.first &&
      population.blueprint.intelligence !== undefined,
  );
}
