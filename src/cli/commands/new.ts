import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { Option, type Command } from "commander";
import { listed } from "../../core/wording.ts";
import { loadGame } from "../../files/game-module.ts";
import { createBot, type KitLanguage } from "../../players/bots/kit.ts";
import { KITS } from "../../players/bots/kits/languages.ts";
import { GAME_HELP, withExamples, withJsonFlag } from "../options.ts";
import { commandLine, indent, say, sayJson, withOperands } from "../print.ts";

interface NewFlags {
  lang: KitLanguage;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description("write a starter bot")
    .argument("<game>", GAME_HELP)
    .argument("<folder>", "where to put the bot; no file is ever overwritten")
    .addOption(
      new Option("--lang <language>", "its language").choices(Object.keys(KITS)).default("ts"),
    )
    .action(create);
  withJsonFlag(command);
  withExamples(
    command,
    "ergon new duel my-bot",
    "ergon new salvage my-bot --lang python",
    "ergon new forage my-bot --lang rust",
  );
}

async function create(gameName: string, folder: string, flags: NewFlags): Promise<void> {
  const game = await loadGame(gameName);
  const files = createBot(game, folder, flags.lang);
  const seats = Math.min(Math.max(2, game.seats.min), game.seats.max);
  const opponent = game.botNames.includes("random") ? "random" : "idle";
  const players = [asPlayer(folder), ...new Array<string>(seats - 1).fill(opponent)];
  const next = commandLine([
    ...howErgonWasCalled(),
    "run",
    ...withOperands([gameName, ...players]),
  ]);
  if (flags.json) sayJson({ game: game.name, files, next });
  else say(`Wrote ${listed(files)}. Now play it:\n\n${indent(next)}`);
}

/** A bare word could be taken for a built-in bot. */
function asPlayer(folder: string): string {
  return isAbsolute(folder) || /^\.\.?([\\/]|$)/.test(folder) ? folder : `./${folder}`;
}

/** npx leaves no `ergon` on the PATH, and nor does a clone or a local install. */
function howErgonWasCalled(): string[] {
  const { npm_command: npmCommand, npm_lifecycle_script: script = "", PATH = "" } = process.env;
  const [, program] = process.argv;
  if (npmCommand === "exec" && /^"?ergon/.test(script))
    return ["npx", program.includes("_npx") ? "ergon-arena" : "ergon"];
  const isOnPath = PATH.split(delimiter).some((folder) => existsSync(join(folder, "ergon")));
  return isOnPath ? ["ergon"] : ["node", program];
}
