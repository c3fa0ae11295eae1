// Starter bots, from kits/.
import { lstatSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { makeFolder, onFile } from "../../files/disk.ts";
import { installedPath } from "../../files/install.ts";
import { findGame, GAMES } from "../../games/index.ts";
import { MAIN_FILES, MANIFESTS } from "./layout.ts";

export type KitLanguage = "ts" | "python";

/** Writes a bot that plays at once, and gives its files. If one is in the way, it writes nothing. */
export function createBot(game: Game, folder: string, language: KitLanguage = "ts"): string[] {
  const kit = findGame(game.name) === game.original ? game.name : "blank";
  const starter = (name: string): string => readFileSync(installedPath("kits", kit, name), "utf8");
  const files: Record<string, string> =
    language === "python"
      ? { "bot.py": starter("bot.py") }
      : { "bot.ts": starter("bot.ts"), "tsconfig.json": editorSettings() };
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

/** Points an editor at the types of this very Ergon, which need not be installed near the bot. */
function editorSettings(): string {
  const types = (path: string): string[] => [
    installedPath("dist", "types", `${path}.d.ts`).replaceAll("\\", "/"),
  ];
  const games = GAMES.map(
    ({ name }) => [`ergon-arena/${name}`, types(`games/${name}/public`)] as const,
  );
  const compilerOptions = {
    target: "es2023",
    module: "preserve",
    moduleResolution: "bundler",
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    paths: { "ergon-arena": types("portable"), ...Object.fromEntries(games) },
  };
  return `${JSON.stringify({ compilerOptions }, null, 2)}\n`;
}
