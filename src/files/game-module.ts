// A game of your own: a module whose default export comes from `defineGame`.
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { findGame, requireGame } from "../games/index.ts";
import { bundle } from "./bundle.ts";
import { onFile } from "./disk.ts";
import type { GameBundle } from "./game-bundle.ts";

/** All that another thread needs to get the same game: a built-in's name, or a module's code. */
export type GameSource = { name: string } | GameBundle;

const sources = new WeakMap<Game, GameSource>();

/** Takes a built-in game's name, or the path of a module. */
export async function loadGame(nameOrPath: string): Promise<Game> {
  if (!/[\\/]|\.[cm]?[jt]s$/.test(nameOrPath)) return requireGame(nameOrPath.toLowerCase());
  onFile(nameOrPath, "read", () => statSync(nameOrPath));
  const zodFolder = dirname(createRequire(import.meta.url).resolve("zod/package.json"));
  const { code, map } = await bundle(resolve(nameOrPath), {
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
  return gameFrom({ file: nameOrPath, code, map });
}

export async function gameFrom(source: GameSource): Promise<Game> {
  if ("name" in source) return requireGame(source.name);
  const game = await (await import("./game-bundle.ts")).gameIn(source);
  sources.set(game, source);
  return game;
}

export function sourceOf(game: Game): GameSource {
  const source = findGame(game.name) === game ? { name: game.name } : sources.get(game);
  if (source) return source;
  throw new InputError(
    `Other threads need ${game.name}'s code too. Get the game with loadGame("./its-file.ts").`,
  );
}
