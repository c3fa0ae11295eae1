// What a kit holds in each language: a game's starter, the protocol's loop, and the game's types.
import { readdirSync, readFileSync } from "node:fs";
import { installedPath } from "../../../files/install.ts";
import { GAMES } from "../../../games/index.ts";
import { cppTypes } from "./cpp.ts";
import { goTypes } from "./go.ts";
import { javaTypes } from "./java.ts";
import { pythonTypes } from "./python.ts";
import { rustTypes } from "./rust.ts";
import type { Types } from "./types.ts";

/** The text of each file, by its name. */
export type KitFiles = Record<string, string>;

/** `starter` is a folder of kits/: a built-in game's name, or `blank`. */
type Kit = (starter: string, types: () => Types) => KitFiles;

const WRITTEN = "The game's types, which `ergon new` wrote from its schemas.";

export const KITS = {
  ts: (starter) => ({ "bot.ts": read(starter, "bot.ts"), "tsconfig.json": editorSettings() }),
  python: (starter, types) => ({ "bot.py": pythonFile(starter, types()) }),
  rust: compiled("rust", "bot.rs", "game.rs", rustTypes),
  java: compiled("java", "Bot.java", "Game.java", javaTypes),
  cpp: compiled("cpp", "bot.cpp", "game.hpp", cppTypes),
  go: compiled("go", "bot.go", "game.go", goTypes),
} satisfies Record<string, Kit>;

export type KitLanguage = keyof typeof KITS;

function read(folder: string, name: string): string {
  return readFileSync(installedPath("kits", folder, name), "utf8");
}

function compiled(
  language: string,
  bot: string,
  game: string,
  write: (types: Types) => string,
): Kit {
  return (starter, types) => {
    const shared = readdirSync(installedPath("kits", language));
    return {
      [bot]: read(starter, bot),
      [game]: `// ${WRITTEN}\n\n${write(types())}`,
      ...Object.fromEntries(shared.map((name) => [name, read(language, name)])),
    };
  };
}

/**
 * All in one, because a lone Python file is a bot, and takes no neighbour into the sandbox. So a
 * starter imports what the loop needs, and uses the names that follow it.
 */
function pythonFile(starter: string, types: Types): string {
  const parts = [
    read(starter, "bot.py"),
    `# ${WRITTEN}\n\n${pythonTypes(types)}`,
    read("python", "loop.py"),
  ];
  return parts.join("\n\n");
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
