// What a report says of the settings that its run had, and of those that changed as it ran.
import { isList, valueAt } from "../../core/data.ts";
import type { Game } from "../../core/game.ts";
import { firstFew, settingNotice, settingsOf } from "../../league/reports/conditions.ts";
import type { Markup } from "../../league/reports/markup.ts";
import type { Simulation } from "../../match/simulate.ts";
import { changedSettings } from "../../replay/changed-settings.ts";

export interface Opening {
  /** In full, as the run began. */
  config: unknown;
  preset?: string;
}

type TimedChange = Simulation["changes"][number];

/** Those made while it ran, and those that its config lists as `changes`, in their order. */
export function changesIn({ changes, ticks }: Simulation, { config }: Opening): TimedChange[] {
  const planned = valueAt(config, ["changes"]);
  const all = [...(isList(planned) ? planned.filter(isTimedChange) : []), ...changes];
  return all.filter(({ tick }) => tick <= ticks).sort((a, b) => a.tick - b.tick);
}

/** A game of your own may mean something else by that key. */
function isTimedChange(value: unknown): value is TimedChange {
  return typeof valueAt(value, ["tick"]) === "number" && valueAt(value, ["set"]) instanceof Object;
}

export function settingNotices(
  game: Game,
  { config, preset }: Opening,
  changes: readonly TimedChange[],
): Markup[] {
  const lines = settingsOf({
    preset: preset ?? null,
    plugins: game.plugins.map(({ name }) => name),
    changedSettings: changedSettings(game, config, preset).filter(
      (setting) => !/^(plugins|changes)\b/.test(setting),
    ),
  });
  const later = changes.flatMap(({ tick, set }) =>
    Object.entries(set).map(([key, value]) => `${key}=${JSON.stringify(value)} from tick ${tick}`),
  );
  if (later.length > 0) lines.push(["Changed while it ran", firstFew(later)]);
  return lines.map(settingNotice);
}
