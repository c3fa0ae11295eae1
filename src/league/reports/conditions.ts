// What a reader must know before trusting a league's figures.
import type { Summary } from "../summary.ts";
import { grouped } from "./figures.ts";
import { html, type Markup } from "./markup.ts";
import { listOfNames } from "./names.ts";

const MOST_SETTINGS_SHOWN = 12;

type Settings = Pick<Summary, "preset" | "plugins" | "changedSettings">;

/** How the game differed from the usual one: a title and a list for each way. */
export function settingsOf({ preset, plugins, changedSettings }: Settings): [string, string[]][] {
  const lines: [string, string[]][] = [
    ["Preset", preset === null ? [] : [preset]],
    ["Plug-ins", plugins],
    ["Changed", firstFew(changedSettings)],
  ];
  return lines.filter(([, items]) => items.length > 0);
}

export function firstFew(changes: readonly string[]): string[] {
  const more = changes.length - MOST_SETTINGS_SHOWN;
  return [...changes.slice(0, MOST_SETTINGS_SHOWN), ...(more > 0 ? [`and ${more} more`] : [])];
}

export function settingNotice([title, items]: [string, string[]]): Markup {
  return html`<p class="notice"><b>${title}:</b> <code>${items.join(", ")}</code></p>`;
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
