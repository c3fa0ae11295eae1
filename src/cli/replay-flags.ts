// The code that a stored match was played with. A replay never loads any by itself.
import type { Command } from "commander";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { loadGame, loadPlugin } from "../files/game-module.ts";
import { readReplay } from "../files/replay-reader.ts";
import { GAMES } from "../games/index.ts";
import type { Replay } from "../replay/format.ts";
import { rulesOf } from "../replay/rules.ts";
import { collect } from "./options.ts";

export interface CodeFlags {
  game?: string;
  plugin?: string[];
}

export function withCodeFlags(command: Command): Command {
  return withPluginFlag(
    command.option("--game <module>", "the file of your own game, if the replays need one"),
  );
}

export function withPluginFlag(command: Command): Command {
  return command.option(
    "--plugin <module>",
    "a plug-in that the replay needs; may be repeated",
    collect,
  );
}

export async function gameGiven({ game, plugin = [] }: CodeFlags): Promise<Game | undefined> {
  if (game === undefined && plugin.length === 0) return undefined;
  const base =
    game === undefined ? GAMES.find(({ takesPlugins }) => takesPlugins) : await loadGame(game);
  return base?.withPlugins(await Promise.all(plugin.map(loadPlugin)));
}

/** A replay, and the rules that it was played under. */
export async function openReplay(
  file: string,
  flags: CodeFlags,
): Promise<{ replay: Replay; game: Game }> {
  const replay = await readReplay(file);
  const game = rulesOf(replay.header, await gameGiven(flags));
  if (typeof game === "string") throw new InputError(`${file}: ${game}.`);
  return { replay, game };
}
