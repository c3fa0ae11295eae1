// Turns what a user sets into a game's full config.
import type * as z from "zod";
import type { Plugin } from "./contract.ts";
import { deepFreeze, isList, mergedAt, valueAt } from "./data.ts";
import { InputError } from "./errors.ts";
import { parseOrThrow } from "./schema/problems.ts";
import { quote, suggest } from "./wording.ts";

interface WithPresets {
  name: string;
  rulesVersion: number;
  presets: Readonly<Record<string, unknown>>;
}

/** What a preset sets, or nothing if none is named. */
export function presetOf({ name, rulesVersion, presets }: WithPresets, preset?: string): unknown {
  if (preset === undefined) return {};
  if (Object.hasOwn(presets, preset)) return presets[preset];
  throw new InputError(
    `Version ${rulesVersion} of ${name} has no preset called ${quote(preset)}. ` +
      suggest(preset, Object.keys(presets)),
  );
}

export function configResolver<Config>(
  rules: WithPresets & { config: z.ZodType<Config>; withPlugins?: unknown },
  plugins: readonly Plugin[],
): (overrides?: unknown, preset?: string) => Config {
  const resolved = new WeakSet<object>();
  let defaults: Config | undefined;

  function resolve(written: unknown): Config {
    if (rules.withPlugins) requireLoaded(written, plugins);
    const config = deepFreeze(parseOrThrow(rules.config, written, `${rules.name} config`));
    resolved.add(config as object);
    return config;
  }

  return (overrides, preset) => {
    const base = presetOf(rules, preset);
    if (resolved.has(overrides as object)) return overrides as Config;
    if (overrides !== undefined) return resolve(mergedAt(base, [], overrides));
    return preset === undefined ? (defaults ??= resolve(base)) : resolve(base);
  };
}

function requireLoaded(written: unknown, plugins: readonly Plugin[]): void {
  const named = valueAt(written, ["plugins"]);
  if (!isList(named) || named.length <= plugins.length) return;
  throw new InputError(
    `The config names plug-ins that are not loaded: ${named.map(quote).join(", ")}. ` +
      "Get the game from loadScenario, or give them to withPlugins.",
  );
}
