import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { zipSync } from "fflate";
import type { Game } from "../core/game.ts";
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
export function zippedKit(game: Game, language: KitLanguage): Uint8Array<ArrayBuffer> {
  const folder = mkdtempSync(join(tmpdir(), "ergon-kit-"));
  try {
    const files = createBot(game, folder, language)
      .filter((file) => basename(file) !== OF_THIS_MACHINE)
      .map((file) => [`my-bot/${basename(file)}`, readFileSync(file)] as const);
    return new Uint8Array(zipSync(Object.fromEntries(files)));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
