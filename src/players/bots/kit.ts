// Starter bots, from kits/.
import { lstatSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { quote, suggest } from "../../core/wording.ts";
import { makeFolder, onFile } from "../../files/disk.ts";
import { findGame } from "../../games/index.ts";
import { KITS, type KitFiles, type KitLanguage } from "./kits/languages.ts";
import { typesOf } from "./kits/types.ts";
import { MAIN_FILES, MANIFESTS } from "./layout.ts";

export type { KitLanguage };

/** Writes a bot that plays at once, and gives its files. If one is in the way, it writes nothing. */
export function createBot(game: Game, folder: string, language: KitLanguage = "ts"): string[] {
  if (!Object.hasOwn(KITS, language))
    throw new InputError(
      `There is no kit for ${quote(language)}. ${suggest(language, Object.keys(KITS))}`,
    );
  const starter = findGame(game.name) === game.original ? game.name : "blank";
  const files: KitFiles = KITS[language](starter, () => typesOf(game.schemas));
  requireRoom(folder, [...Object.keys(files), ...MAIN_FILES, ...MANIFESTS]);
  onFile(folder, "write", () => makeFolder(folder));
  return Object.entries(files).map(([name, text]) => {
    const file = join(folder, name);
    onFile(file, "write", () => writeFileSync(file, text, { flag: "wx" }));
    return file;
  });
}

function requireRoom(folder: string, names: readonly string[]): void {
  const look = { throwIfNoEntry: false };
  const obstacle = onFile(folder, "write", () =>
    (statSync(folder, look)?.isDirectory() ?? true)
      ? names.map((name) => join(folder, name)).find((file) => lstatSync(file, look))
      : folder,
  );
  if (obstacle === undefined) return;
  throw new InputError(
    `${obstacle}: this already exists, and Ergon never overwrites a file. Choose another folder.`,
  );
}
