import type { Problem } from "../../../core/schema/problems.ts";
import { isSlipFor, respell } from "../../../core/wording.ts";
import type { ForageBlueprint } from "../components/index.ts";
import { BUILT_IN, type WrittenBlueprints } from "./lineage.ts";
import type { ForagePopulation } from "./populations.ts";

const SHORTEST_NAME = 4;

/**
 * Any name makes a new blueprint, so `blueprints.humna.vitality.energy` would silently do nothing.
 * This finds a few keys under a name that nothing uses and that is nearly one in use.
 */
export function misspellings(
  written: WrittenBlueprints,
  blueprints: Record<string, ForageBlueprint>,
  populations: readonly ForagePopulation[],
): Problem[] {
  const parents = Object.values(written).flatMap((own) => own?.extends ?? []);
  const used = [...new Set([...populations.map(({ blueprint }) => blueprint), ...parents])];
  return Object.entries(written).flatMap(([name, own = {}]) => {
    if (BUILT_IN.has(name) || own.extends !== undefined || respell(name, used)) return [];
    // A full config may hold unused blueprints, and must resolve to itself.
    if (countSettings(own) === countSettings(blueprints[name])) return [];
    const meant = used.find((other) => isMisspelt(name, other));
    if (meant === undefined) return [];
    const reason = `is a new blueprint that no population uses. Did you mean "${meant}"?`;
    return { path: ["blueprints", name], reason };
  });
}

function countSettings(blueprint: object): number {
  return Object.values(blueprint).flatMap((settings?: object) => Object.keys(settings ?? {}))
    .length;
}

/** A name with a digit, such as bush2, is taken to be meant. */
function isMisspelt(name: string, other: string): boolean {
  if (name.length < SHORTEST_NAME || /\d/.test(name)) return false;
  return isSlipFor(name, other);
}
