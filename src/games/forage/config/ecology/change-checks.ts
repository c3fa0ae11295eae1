// Gives each change its keys in full, and checks the config that every one of them leads to.
import { valueAt, type Path } from "../../../../core/data.ts";
import { findProblems } from "../../../../core/schema/problems.ts";
import { figure, meant, respell } from "../../../../core/wording.ts";
import type { ForageConfig } from "../../config.ts";
import { leavesOf, periodsOf, type Period } from "../changes.ts";
import type { Components, Refuse } from "../extension.ts";
import { breaks, disorder, highest, lowest, traitsOf } from "../ranges.ts";
import { changeables, type Changeable } from "./changeable.ts";
import { FAIR } from "./keys.ts";

const ROUNDING = 1e-9;

export function checkWeather(config: ForageConfig, refuse: Refuse): ForageConfig {
  const path = ["climate", "weather"];
  const fair = respell(FAIR, Object.keys(config.climate?.weather ?? {}));
  if (fair !== undefined)
    refuse([...path, fair], "is the name of what remains when no kind holds. Leave it out.");
  const fault = sharesFault(config);
  if (fault) refuse(path, fault);
  return config;
}

function sharesFault({ climate }: ForageConfig): string | undefined {
  const total = Object.values(climate?.weather ?? {}).reduce((sum, { share }) => sum + share, 0);
  if (total <= 1 + ROUNDING) return undefined;
  return `makes shares of the time that add up to ${figure(total)}. The most is 1.`;
}

export function resolveChanges(
  config: ForageConfig,
  refuse: Refuse,
  components: Components,
): ForageConfig {
  if (!config.changes?.length) return config;
  const known = changeables(config, components);
  const keys = [...known.keys()];
  const changes = config.changes.map(({ tick, set }, index) => {
    const leaves = Object.entries(set).flatMap(([key, value]) => leavesOf(value, [key]));
    const entries = leaves.map(({ path, value }): [string, unknown] => {
      const written = path.join(".");
      const key = known.has(written) ? written : (respell(written, keys) ?? written);
      const fault = setFault(key, value, known, config);
      if (fault) refuse(["changes", index, "set", ...path], fault);
      return [key, value];
    });
    return { tick, set: Object.fromEntries(entries) };
  });
  return { ...config, changes };
}

function setFault(
  key: string,
  value: unknown,
  known: ReadonlyMap<string, Changeable>,
  config: ForageConfig,
): string | undefined {
  const { setting, objection } = known.get(key) ?? {};
  if (objection !== undefined) return `cannot change in mid-run: ${objection}.`;
  if (setting) return findProblems(setting.unwrap() as typeof setting, value).at(0)?.reason;
  const path = key.split(".");
  if (valueAt(config, path) !== undefined)
    return "cannot change in mid-run: only a rate, a threshold or a value of the climate can.";
  const [section, name, component] = path;
  const lacks = valueAt(config, [section, name]) && !valueAt(config, [section, name, component]);
  if (section === "blueprints" && path.length > 2 && lacks)
    return `cannot be set: ${name} has no ${component}, and a change cannot add a component.`;
  const hint = meant(key, [...known.keys()]);
  return `is not a key that can change.${hint === undefined ? "" : ` Did you mean "${hint}"?`}`;
}

export function checkPeriods(
  config: ForageConfig,
  refuse: Refuse,
  components: Components,
): ForageConfig {
  const writers = new Map<string, Path>();
  config.changes?.forEach(({ tick, set }, index) => {
    for (const key in set) writers.set(`${tick} ${key}`, ["changes", index, "set", key]);
  });
  for (const period of periodsOf(config).slice(1)) {
    for (const { key, reason } of faultsOf(period, components)) {
      const path = writers.get(`${period.tick} ${key}`);
      if (path) refuse(path, reason);
    }
  }
  return config;
}

/** Each fault once for every key that could be to blame. */
function* faultsOf(
  { config }: Period,
  components: Components,
): Generator<{ key: string; reason: string }> {
  const orderings = [...components.values()].flatMap((component) => component.orderings ?? []);
  for (const [name, blueprint] of Object.entries(config.blueprints)) {
    for (const ordering of orderings) {
      const low = highest(blueprint, ordering.lower);
      const high = lowest(blueprint, ordering.upper);
      if (!breaks(ordering, low, high)) continue;
      for (const key of [ordering.lower, ordering.upper])
        yield { key: `blueprints.${name}.${key}`, reason: disorder(ordering, key, low, high) };
    }
    for (const [key, { min, upkeep }] of Object.entries(traitsOf(blueprint))) {
      if (min >= 0 || upkeep === 0) continue;
      const reason = "must stay 0, as the trait can be negative and its upkeep would make energy.";
      yield { key: `blueprints.${name}.heredity.traits.${key}.upkeep`, reason };
    }
  }
  const reason = sharesFault(config);
  if (!reason) return;
  for (const kind in config.climate?.weather)
    yield { key: `climate.weather.${kind}.share`, reason };
}
