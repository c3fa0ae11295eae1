// A game of your own: a module whose default export comes from `defineGame`.
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { isRecord } from "../core/data.ts";
import { InputError, messageOf } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { findGame, requireGame } from "../games/index.ts";
import { bundle } from "./bundle.ts";
import { onFile } from "./disk.ts";

/** All that another thread needs to get the same game: a built-in's name, or a module's code. */
export type GameSource = { name: string } | { file: string; code: string };

const sources = new WeakMap<Game, GameSource>();

/** Takes a built-in game's name, or the path of a module. */
export async function loadGame(nameOrPath: string): Promise<Game> {
  if (!/[\\/]|\.[cm]?[jt]s$/.test(nameOrPath)) return requireGame(nameOrPath.toLowerCase());
  onFile(nameOrPath, "read", () => statSync(nameOrPath));
  const zodFolder = dirname(createRequire(import.meta.url).resolve("zod/package.json"));
  const code = await bundle(resolve(nameOrPath), {
    format: "esm",
    platform: "node",
    minifyWhitespace: true,
    alias: { zod: zodFolder },
  });
  return gameFrom({ file: nameOrPath, code });
}

export async function gameFrom(source: GameSource): Promise<Game> {
  if ("name" in source) return requireGame(source.name);
  const game = await defaultExportOf(source);
  if (!isRecord(game) || typeof game.resolveConfig !== "function") {
    throw new InputError(
      `${source.file}: its default export is not a game. Write: export default defineGame({ … })`,
    );
  }
  sources.set(game as unknown as Game, source);
  return game as unknown as Game;
}

export function sourceOf(game: Game): GameSource {
  const source = findGame(game.name) === game ? { name: game.name } : sources.get(game);
  if (source) return source;
  throw new InputError(
    `Other threads need ${game.name}'s code too. Get the game with loadGame("./its-file.ts").`,
  );
}

async function defaultExportOf({ file, code }: { file: string; code: string }): Promise<unknown> {
  const named = `${code}\n//# sourceURL=${encodeURI(file)}`;
  try {
    const url = `data:text/javascript;base64,${Buffer.from(named).toString("base64")}`;
    return ((await import(url)) as { default?: unknown }).default;
  } catch (error) {
    throw new InputError(`${file}: it failed while loading: ${messageOf(error)}`);
  }
}
