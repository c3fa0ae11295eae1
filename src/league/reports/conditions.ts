// What a reader must know before trusting a league's figures.
import type { Summary } from "../summary.ts";
import { grouped } from "./figures.ts";
import { listOfNames } from "./names.ts";

const MOST_SETTINGS_SHOWN = 12;

/** How the game differed from the usual one: a title and a list for each way. */
export function settingsOf({ preset, plugins, changedSettings }: Summary): [string, string[]][] {
  const more = changedSettings.length - MOST_SETTINGS_SHOWN;
  const changes = [
    ...changedSettings.slice(0, MOST_SETTINGS_SHOWN),
    ...(more > 0 ? [`and ${more} more`] : []),
  ];
  const lines: [string, string[]][] = [
    ["Preset", preset === null ? [] : [preset]],
    ["Plug-ins", plugins],
    ["Changed", changes],
  ];
  return lines.filter(([, items]) => items.length > 0);
}

/** Empty if nobody forfeited. */
export function forfeitText({ firstForfeits }: Summary): string {
  if (firstForfeits.length === 0) return "";
  const names = listOfNames(
    firstForfeits.map(({ name }) => name),
    "player",
  );
  const count = firstForfeits.reduce((total, each) => total + each.count, 0);
  const times = count === 1 ? "once" : `${grouped(count)} times`;
  return `${names} forfeited ${times}${firstForfeits.length > 1 ? " in all" : ""}, and a forfeit counts as a loss.`;
}
