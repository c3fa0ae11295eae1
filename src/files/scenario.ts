// A config may name plug-ins, which change what else it may say. So they are loaded first.
import { dirname } from "node:path";
import type { Plugin, Review } from "../core/contract.ts";
import { isList, valueAt } from "../core/data.ts";
import { InputError, isInputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { describeProblem, type Problem } from "../core/schema/problems.ts";
import { quote } from "../core/wording.ts";
import { loadConfig, readLayers, type ConfigSources } from "./config.ts";
import { loadPlugin } from "./game-module.ts";
import { within } from "./paths.ts";

export interface ScenarioSources extends ConfigSources {
  /** The version of the rules; the game's own if left out. */
  rules?: number;
  /** Where the paths in `config` start. Those in a file start at the file's own folder. */
  folder?: string;
  /** How many will play, which some limits depend on; the fewest if left out. */
  players?: number;
  /** Is told of each setting that is allowed but is unlikely to be meant, with its place. */
  warn?: (message: string) => void;
}

/** A full config, and the game under the rules and plug-ins that it is to be played with. */
export async function loadScenario<Loaded extends Game>(
  base: Loaded,
  sources: ScenarioSources,
): Promise<{ game: Loaded; config: ReturnType<Loaded["resolveConfig"]> }> {
  const { rules, folder, players = base.seats.min, warn, ...layers } = sources;
  const game = await gameFor(base, { rules, folder, ...layers });
  const config = (await configFor(game, layers)) as ReturnType<Loaded["resolveConfig"]>;
  await report(game.review(config, players), game, layers, warn);
  return { game, config };
}

/** Under older rules a newer key is only unknown, so the error says which version takes it. */
async function configFor(game: Game, layers: ConfigSources): Promise<unknown> {
  try {
    return await loadConfig(game, layers);
  } catch (error) {
    const newest = Math.max(...game.rulesVersions);
    if (!isInputError(error) || game.rulesVersion === newest) throw error;
    await loadConfig(game.withRules(newest), layers).catch(() => Promise.reject(error));
    const advice = `These settings fit version ${newest} of ${game.name}'s rules, and this run has version ${game.rulesVersion}.`;
    throw new InputError([...error.messages, advice]);
  }
}

/** Throws a review's errors, and passes on its warnings, each with the place where it was written. */
async function report(
  { errors, warnings }: Review,
  game: Game,
  layers: ConfigSources,
  warn: ScenarioSources["warn"],
): Promise<void> {
  if (errors.length + warnings.length === 0) return;
  const settings = await readLayers(game, layers);
  const placed = (problem: Problem): string =>
    `${settings.where(problem.path)}: ${describeProblem(problem)}`;
  if (errors.length > 0) throw new InputError(errors.map(placed));
  for (const warning of warnings) warn?.(placed(warning));
}

/** The game under the chosen rules, with the plug-ins that the layers name. */
export async function gameFor<Loaded extends Game>(
  base: Loaded,
  { rules = base.rulesVersion, folder = ".", ...layers }: ScenarioSources,
): Promise<Loaded> {
  const game = base.withRules(rules);
  const plugins = game.takesPlugins ? await pluginsNamedIn(game, layers, folder) : [];
  return (plugins.length > 0 ? game.withPlugins(plugins) : game) as Loaded;
}

async function pluginsNamedIn(
  game: Game,
  layers: ConfigSources,
  folder: string,
): Promise<Plugin[]> {
  const { config, file, set = [] } = layers;
  if (config === undefined && file === undefined && set.length === 0) return [];
  const settings = await readLayers(game, layers);
  const paths = valueAt(settings.written, ["plugins"]);
  // Any other form is the schema's to refuse.
  if (!isList(paths) || !paths.every((path) => typeof path === "string")) return [];
  const plugins: Plugin[] = [];
  for (const [i, path] of paths.entries()) {
    const where = settings.where(["plugins", i]);
    const isInFile = file !== undefined && where.startsWith(`${file}:`);
    const start = isInFile ? dirname(file) : where.startsWith("--") ? "." : folder;
    try {
      const plugin = await loadPlugin(within(start, path));
      if (plugins.some(({ name }) => name === plugin.name))
        throw new InputError(`a plug-in called ${quote(plugin.name)} is listed already.`);
      plugins.push(plugin);
    } catch (error) {
      throw isInputError(error) ? new InputError(`${where}: ${error.message}`) : error;
    }
  }
  return plugins;
}
