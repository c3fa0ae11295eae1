import { isList, isRecord, type Path } from "../../core/data.ts";
import { pathText } from "../../core/schema/problems.ts";
import { quote } from "../../core/wording.ts";

/** Only what was stated is checked, since a later Ergon may work out more. */
export function differenceOf(
  stated: unknown,
  actual: unknown,
  path: Path = [],
): string | undefined {
  const isLikeList = isList(stated) && isList(actual) && stated.length === actual.length;
  if (!isLikeList && !(isRecord(stated) && isRecord(actual))) {
    if (stated === actual) return undefined;
    const show = (value: unknown): string =>
      isList(value) ? `a list of ${value.length}` : quote(value);
    return `${pathText(path) || "it"} is ${show(stated)}, but the matches give ${show(actual)}`;
  }
  for (const [key, value] of Object.entries(stated)) {
    const found = differenceOf(value, (actual as Record<string, unknown>)[key], [...path, key]);
    if (found) return found;
  }
  return undefined;
}
