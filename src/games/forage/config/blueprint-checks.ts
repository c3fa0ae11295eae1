// Each problem carries the path of a key that the user wrote, so that it gets the right line.
import type { Problem } from "../../../core/schema/problems.ts";
import { respell } from "../../../core/wording.ts";
import type { ForageBlueprint } from "../components/index.ts";
import type { Ordering } from "../ecs/component.ts";
import { MAX_NAME_LENGTH } from "./limits.ts";
import type { Components } from "./extension.ts";
import { BUILT_IN, lastWritten, type Lineage } from "./lineage.ts";
import { breaks, disorder, numberAt, storeOrderings } from "./ranges.ts";

export function blueprintProblems(
  blueprint: ForageBlueprint,
  lineage: Lineage,
  components: Components,
): Problem[] {
  const all = [...components.values()];
  const orderings = [...all.flatMap(storeOrderings), ...all.flatMap((c) => c.orderings ?? [])];
  return [
    ...orderings.flatMap((ordering) => orderProblems(blueprint, lineage, ordering)),
    ...mixture(blueprint, lineage, components),
  ];
}

export function nameProblems(name: string, earlier: readonly string[]): Problem[] {
  const path = ["blueprints", name];
  if (name.length === 0 || name.length > MAX_NAME_LENGTH) {
    return [{ path, reason: `needs a name of 1 to ${MAX_NAME_LENGTH} characters.` }];
  }
  const twin = respell(name, earlier);
  if (twin === undefined) return [];
  return [{ path, reason: `is another spelling of "${twin}". Spell them alike, or rename one.` }];
}

function orderProblems(
  blueprint: ForageBlueprint,
  lineage: Lineage,
  ordering: Ordering,
): Problem[] {
  const { lower, upper } = ordering;
  const low = numberAt(blueprint, lower);
  const high = numberAt(blueprint, upper);
  const culprit = breaks(ordering, low, high) && lastWritten(lineage, lower, upper);
  if (!culprit) return [];
  return [{ path: culprit.path, reason: disorder(ordering, culprit.key, low, high) }];
}

/** The component, such as harvestable or shelter, that makes a blueprint a resource. */
export function resourceComponent(
  blueprint: ForageBlueprint,
  components: Components,
): string | undefined {
  return Object.keys(blueprint).find((name) => components.get(name)?.of === "resources");
}

function mixture(blueprint: ForageBlueprint, [own]: Lineage, components: Components): Problem[] {
  const fixed = resourceComponent(blueprint, components);
  if (fixed === undefined || !(blueprint.vitality ?? blueprint.motion)) return [];
  const listed = [fixed, "vitality", "motion"].filter((name) => own.components[name]);
  if (listed.length === 0) return [];
  const added = listed.find((component) => !BUILT_IN.get(own.name)?.includes(component));
  const reason =
    "makes one blueprint both a resource and an agent, but resources neither live nor move. " +
    `Keep ${fixed} apart from vitality and motion.`;
  return [{ path: ["blueprints", own.name, added ?? "extends"], reason }];
}
