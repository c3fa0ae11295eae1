// Each problem carries the path of a key that the user wrote, so that it gets the right line.
import type { Problem } from "../../../core/schema/problems.ts";
import { respell } from "../../../core/wording.ts";
import { MAX_NAME_LENGTH } from "../limits.ts";
import { BUILT_IN, lastWritten, type Key, type Lineage, type Values } from "./lineage.ts";

export type Filled = Partial<Record<string, Values>>;

const LOW: Key = ["intelligence", "lowEnergy"];
const SAFE: Key = ["intelligence", "safeEnergy"];
const MAX: Key = ["vitality", "maxEnergy"];

/** The settings of what a store holds at the start, and of its capacity. */
export const STORES: readonly (readonly [content: Key, capacity: Key])[] = [
  [["vitality", "energy"], MAX],
  [
    ["harvestable", "amount"],
    ["harvestable", "maxAmount"],
  ],
];

/** NaN if the blueprint lacks the component, so that no comparison holds. */
export function numberAt(blueprint: Filled, [component, setting]: Key): number {
  return Number(blueprint[component]?.[setting]);
}

export function blueprintProblems(blueprint: Filled, lineage: Lineage): Problem[] {
  return [
    ...STORES.flatMap(([content, capacity]) => overflow(blueprint, lineage, content, capacity)),
    ...disorder(blueprint, lineage, LOW, SAFE),
    ...disorder(blueprint, lineage, SAFE, MAX),
    ...mixture(blueprint, lineage),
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

function overflow(blueprint: Filled, lineage: Lineage, content: Key, capacity: Key): Problem[] {
  const held = numberAt(blueprint, content);
  const room = numberAt(blueprint, capacity);
  const culprit = held > room && lastWritten(lineage, content);
  if (!culprit) return [];
  const reason = `must be at most ${capacity[1]} (${room}), not ${held}. Lower it, or raise ${capacity[1]}.`;
  return [{ path: culprit.path, reason }];
}

function disorder(blueprint: Filled, lineage: Lineage, lower: Key, upper: Key): Problem[] {
  const low = numberAt(blueprint, lower);
  const high = numberAt(blueprint, upper);
  const culprit = low >= high && lastWritten(lineage, lower, upper);
  if (!culprit) return [];
  const fault =
    culprit.key === lower
      ? `must be less than ${upper[1]} (${high}), not ${low}.`
      : `must be more than ${lower[1]} (${low}), not ${high}.`;
  const reason = `${fault} The order is lowEnergy < safeEnergy < maxEnergy.`;
  return [{ path: culprit.path, reason }];
}

function mixture({ harvestable, vitality, motion }: Filled, [own]: Lineage): Problem[] {
  if (!harvestable || !(vitality ?? motion)) return [];
  const listed = ["harvestable", "vitality", "motion"].filter((name) => own.components[name]);
  if (listed.length === 0) return [];
  const added = listed.find((component) => !BUILT_IN.get(own.name)?.includes(component));
  const reason =
    "makes one blueprint both a resource and an agent, but resources neither live nor move. " +
    "Keep harvestable apart from vitality and motion.";
  return [{ path: ["blueprints", own.name, added ?? "extends"], reason }];
}
