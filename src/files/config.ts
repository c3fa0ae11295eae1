import { presetOf } from "../core/config.ts";
import { mergedAt } from "../core/data.ts";
import type { Game } from "../core/game.ts";
import { requireOptions, type KeysOf } from "../core/schema/options.ts";
import type { Settings } from "./settings/settings.ts";

/** The layers of a config. Each goes over those before it. */
export interface ConfigSources {
  preset?: string;
  /** Nested overrides of the game's defaults. */
  config?: unknown;
  /** A YAML or JSON file. */
  file?: string;
  /** Each is `key.path=value`. */
  set?: readonly string[];
}

const LAYERS: KeysOf<ConfigSources> = { preset: true, config: true, file: true, set: true };

type Configurable<Config> = Pick<
  Game<Config>,
  "name" | "rulesVersion" | "presets" | "schemas" | "resolveConfig"
>;

/** A game's full config, from its defaults and the layers over them. */
export async function loadConfig<Config>(
  game: Configurable<Config>,
  layers: ConfigSources,
): Promise<Config> {
  requireOptions("loadConfig", layers, LAYERS);
  const { preset, config, file, set = [] } = layers;
  if (file === undefined && set.length === 0) return game.resolveConfig(config, preset);
  return game.resolveConfig((await readLayers(game, layers)).resolve());
}

/** The layers as they were written, to which more can be added before they are checked. */
export async function readLayers<Config>(
  game: Configurable<Config>,
  { preset, config = {}, file, set = [] }: ConfigSources,
): Promise<Settings<Config>> {
  // The YAML reader takes longer to load than a duel takes to play.
  const { Settings } = await import("./settings/settings.ts");
  const settings = new Settings(game.schemas.config, mergedAt(presetOf(game, preset), [], config));
  if (file !== undefined) settings.readFile(file);
  for (const assignment of set) settings.set(assignment);
  return settings;
}
