// Finds the rules that a stored match was played under.
import { copyOf, isSameData, oncePer } from "../core/data.ts";
import type { Game } from "../core/game.ts";
import { findGame } from "../games/index.ts";
import type { Header } from "./format.ts";

type Wanted = Pick<Header, "game" | "rulesVersion" | "version" | "plugins">;

/**
 * The game under the recorded version of its rules, or else why that is not at hand. `given` is a
 * game of your own, or a built-in one with plug-ins: stored data never loads code.
 */
export function rulesOf(wanted: Wanted, given?: Game): Game | string {
  const builtIn = findGame(wanted.game);
  const game = given?.name === wanted.game ? given : (builtIn ?? given);
  if (!game)
    return `it is a match of "${wanted.game}", which is not built in. Name its module with --game`;
  if (game.name !== wanted.game) return `it is a match of "${wanted.game}", not of "${game.name}"`;
  if (!game.rulesVersions.includes(wanted.rulesVersion)) {
    return (
      `it needs version ${wanted.rulesVersion} of ${game.name}'s rules, as in Ergon ${wanted.version}, ` +
      `and these are version ${game.rulesVersions.join(" and ")}`
    );
  }
  return withPluginsNamed(wanted.plugins ?? [], game, wanted.rulesVersion);
}

function withPluginsNamed(names: readonly string[], game: Game, version: number): Game | string {
  const plugins = names.flatMap(
    (name) => game.plugins.find((plugin) => plugin.name === name) ?? [],
  );
  const loaded = game.plugins.map(({ name }) => name);
  if (game.rulesVersion === version && isSameData(names, loaded)) return game;
  if (plugins.length === names.length) return game.original.withRules(version).withPlugins(plugins);
  const missing = names.filter((name) => !plugins.some((plugin) => plugin.name === name));
  return `it was played with the plug-in ${missing.map((name) => `"${name}"`).join(" and ")}. Name each one's module with --plugin`;
}

const lastConfigOf = oncePer<Game, { stored?: unknown; resolved?: unknown }>(() => ({}));

/**
 * `resolveConfig` for a config that is read anew for each match. It gives the same object while the
 * config is the same, so the game keeps the tables that it has derived from it.
 */
export function resolveStoredConfig(game: Game, stored: unknown): unknown {
  const last = lastConfigOf(game);
  if (last.resolved === undefined || !isSameData(last.stored, stored)) {
    last.resolved = game.resolveConfig(stored);
    last.stored = copyOf(stored);
  }
  return last.resolved;
}
