import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { zipSync } from "fflate";
import type { Game } from "../core/game.ts";
import { inTemporaryFolder } from "../files/temporary.ts";
import { createBot, type KitLanguage } from "../players/bots/kit.ts";

export const KIT_NAMES = {
  python: "Python",
  ts: "TypeScript",
  java: "Java",
  cpp: "C++",
  rust: "Rust",
  go: "Go",
} satisfies Record<KitLanguage, string>;

/** It points an editor at this machine's own Ergon. */
const OF_THIS_MACHINE = "tsconfig.json";

/** A starter bot, in a zip that can be uploaded as it is. */
export function zippedKit(game: Game, language: KitLanguage): Promise<Uint8Array<ArrayBuffer>> {
  return inTemporaryFolder("kit", (folder) => {
    const files = createBot(game, folder, language)
      .filter((file) => basename(file) !== OF_THIS_MACHINE)
      .map((file) => [`my-bot/${basename(file)}`, readFileSync(file)] as const);
    return new Uint8Array(zipSync(Object.fromEntries(files)));
  });
}
