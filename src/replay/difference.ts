import { isList, isRecord, isSameData, type Path } from "../core/data.ts";
import { pathText } from "../core/schema/problems.ts";
import { quote } from "../core/wording.ts";

/** Where recorded data first departs from what the rules give, in words, or null if it does not. */
export function firstDifference(
  recorded: unknown,
  actual: unknown,
  path: Path = [],
): string | null {
  if (isSameData(recorded, actual)) return null;
  if (isList(recorded) && isList(actual) && recorded.length !== actual.length) {
    return `${pathText(path)} has ${recorded.length} items in the replay, but ${actual.length} by the rules`;
  }
  if ((isList(recorded) && isList(actual)) || (isRecord(recorded) && isRecord(actual))) {
    const [ours, theirs] = [actual, recorded] as Record<string, unknown>[];
    for (const key of new Set([...Object.keys(ours), ...Object.keys(theirs)])) {
      const found = firstDifference(theirs[key], ours[key], [...path, key]);
      if (found) return found;
    }
    return null;
  }
  if (recorded === actual || (recorded === null && isUnwritable(actual))) return null;
  return `${pathText(path)} is ${show(recorded)} in the replay, but ${show(actual)} by the rules`;
}

/** JSON writes these as null. */
function isUnwritable(value: unknown): boolean {
  return typeof value === "number" && !Number.isFinite(value);
}

function show(value: unknown): string {
  return value === undefined ? "missing" : quote(value);
}
