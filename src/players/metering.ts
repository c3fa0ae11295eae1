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
    `This league mixes counted bots (${some(counted)}) with timed ones (${some(timed)}), ` +
    "which do not get the same amount of thinking. --metering timed puts all on one clock."
  );
}

function some(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
