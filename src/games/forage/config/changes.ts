// The config that is in force follows from the scenario and the tick, so no state has to hold it.
import { isRecord, mergedAt, oncePer, type Path } from "../../../core/data.ts";
import type { ForageConfig } from "../config.ts";

/** The config as it is from a tick on. */
export interface Period {
  tick: number;
  config: ForageConfig;
}

/** The scenario itself, at tick 0, and then one period for each tick in which something changes. */
export const periodsOf = oncePer((scenario: ForageConfig): Period[] => {
  const periods = [{ tick: 0, config: scenario }];
  const { changes = [], blueprints, world, recipes, climate } = scenario;
  if (changes.length === 0) return periods;
  const leaves = leavesOf({ blueprints, world, recipes, climate });
  const paths = new Map(leaves.map(({ path }) => [path.join("."), path]));
  let config = scenario;
  for (const { tick, set } of changes.toSorted((a, b) => a.tick - b.tick)) {
    for (const [key, value] of Object.entries(set)) {
      config = mergedAt(config, paths.get(key) ?? [key], value) as ForageConfig;
    }
    if (periods.at(-1)?.tick === tick) periods.pop();
    periods.push({ tick, config });
  }
  return periods;
});

/** The scenario with every change up to this tick made. */
export function configAt(scenario: ForageConfig, tick: number): ForageConfig {
  return periodsOf(scenario).findLast((period) => period.tick <= tick)?.config ?? scenario;
}

export function leavesOf(value: unknown, path: Path = []): { path: Path; value: unknown }[] {
  const entries = isRecord(value) ? Object.entries(value) : [];
  if (entries.length === 0) return [{ path, value }];
  return entries.flatMap(([key, child]) => leavesOf(child, [...path, key]));
}
