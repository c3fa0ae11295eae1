// Code of your own: a game, which a module exports from `defineGame`, or a plug-in for one.
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import type { Plugin } from "../core/contract.ts";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { findGame, requireGame } from "../games/index.ts";
import { bundle } from "./bundle.ts";
import { onFile } from "./disk.ts";
import type { GameBundle } from "./game-bundle.ts";

/** All that another thread needs to get the same game: a built-in's name, or a module's code. */
export type GameSource = ({ name: string } | GameBundle) & {
  /** The first release sent none, and had only the oldest. */
  rulesVersion?: number;
  plugins?: GameBundle[];
};

/** esbuild names the wrapper of a CommonJS or a lazy module after its path from the working folder. */
const WRAPPED_PATH = /(?<=__(?:commonJS|esm)\(\{(?:async ?)?)"(?:\\.|[^"\\])*"/g;

const bundles = new WeakMap<Game | Plugin, GameBundle>();

/** Takes a built-in game's name, or the path of a module. */
export async function loadGame(nameOrPath: string): Promise<Game> {
  if (!/[\\/]|\.[cm]?[jt]s$/.test(nameOrPath)) return requireGame(nameOrPath.toLowerCase());
  return gameIn(await bundleOf(nameOrPath));
}

/** For an option that takes a game, or its name or path. */
export async function givenGame(game: Game | string): Promise<Game> {
  return typeof game === "string" ? loadGame(game) : game;
}

/** Takes the path of a module, and gives what `withPlugins` takes. */
export async function loadPlugin(path: string): Promise<Plugin> {
  return pluginIn(await bundleOf(path));
}

export async function gameFrom(source: GameSource): Promise<Game> {
  const game = "name" in source ? requireGame(source.name) : await gameIn(source);
  const plugins = await Promise.all((source.plugins ?? []).map(pluginIn));
  return game.withRules(source.rulesVersion ?? game.rulesVersions[0]).withPlugins(plugins);
}

export function sourceOf(game: Game): GameSource {
  const { name, original, rulesVersion, plugins } = game;
  const origin = findGame(name) === original ? { name } : bundleBehind(original, "loadGame");
  const added = plugins.map((plugin) => bundleBehind(plugin, "loadPlugin"));
  return { ...origin, rulesVersion, ...(added.length > 0 && { plugins: added }) };
}

/**
 * The user's own code in a source, to be hashed: it is the same from any working folder. A built-in
 * game without plug-ins has none.
 */
export function codeIn(source: GameSource): string[] {
  const modules = [...("name" in source ? [] : [source]), ...(source.plugins ?? [])];
  return modules.map(({ code }) => code.replace(WRAPPED_PATH, ""));
}

function bundleBehind(loaded: Game | Plugin, loader: string): GameBundle {
  const found = bundles.get(loaded);
  if (found) return found;
  throw new InputError(
    `Other threads need ${loaded.name}'s code too. Get it with ${loader}("./its-file.ts").`,
  );
}

async function gameIn({ file, code, map }: GameBundle): Promise<Game> {
  const game = await (await import("./game-bundle.ts")).gameIn({ file, code, map });
  bundles.set(game.original, { file, code, map });
  return game;
}

async function pluginIn(bundled: GameBundle): Promise<Plugin> {
  const plugin = await (await import("./game-bundle.ts")).pluginIn(bundled);
  bundles.set(plugin, bundled);
  return plugin;
}

async function bundleOf(file: string): Promise<GameBundle> {
  onFile(file, "read", () => statSync(file));
  const zodFolder = dirname(createRequire(import.meta.url).resolve("zod/package.json"));
  const { code, map } = await bundle(resolve(file), {
    format: "esm",
    platform: "node",
    minifyWhitespace: true,
    sourcemap: "external",
    sourcesContent: false,
    alias: { zod: zodFolder },
    // Stdout is for results, and may have to be one JSON document.
    define: Object.fromEntries(
      ["log", "info", "debug"].map((level) => [`console.${level}`, "console.error"]),
    ),
  });
  return { file, code, map };
}
