// A tribe's policy overrides its species' own intelligence, key by key.
import type { SettingsOf } from "../components/index.ts";
import type { Forage, Population } from "./live.ts";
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

/** Holds each key on which all the tribe's species agree, and so changes nothing. */
export function openingPolicy(forage: Forage, tribe: number): ForagePolicy {
  const minds = thinkersOf(forage, tribe).map(({ blueprint }) => blueprint.intelligence);
  const agreed = KEYS.filter((key) => new Set(minds.map((mind) => mind[key])).size === 1);
  return Object.fromEntries(agreed.map((key) => [key, minds[0][key]]));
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
  for (const { name, blueprint } of thinkersOf(forage, tribe)) {
    const { lowEnergy, safeEnergy } = underPolicy(blueprint.intelligence, policy);
    const { maxEnergy } = blueprint.vitality;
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

function thinkersOf(forage: Forage, tribe: number): Population<"vitality" | "intelligence">[] {
  return forage.agentPopulations.filter(
    (population): population is Population<"vitality" | "intelligence"> =>
      population.tribe === tribe &&
      population.end > population.first &&
      population.blueprint.intelligence !== undefined,
  );
}
