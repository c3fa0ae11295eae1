import { firstFew } from "../core/wording.ts";
import type { Identity } from "../replay/format.ts";
import type { BotOptions, Metering } from "./bots/options.ts";
import { meterOf } from "./kinds.ts";

const MOST_NAMED = 3;

/** For a field in which some bots are counted and others timed, so that they do not think alike. */
export function mixedMeteringNotice(
  field: readonly Identity[],
  options: BotOptions,
): string | undefined {
  const namesOf = (metering: Metering): string[] =>
    field.filter((player) => meterOf(player, options) === metering).map(({ name }) => name);
  const [counted, timed] = [namesOf("counted"), namesOf("timed")];
  if (counted.length === 0 || timed.length === 0) return undefined;
  return (
    `This league mixes counted bots (${firstFew(counted, MOST_NAMED)}) with timed ones (${firstFew(timed, MOST_NAMED)}), ` +
    "which do not get the same amount of thinking. --metering timed puts all on one clock."
  );
}
