import { dirname, isAbsolute, join } from "node:path";
import { valueAt } from "../../core/data.ts";
import { InputError, isInputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { loadGame } from "../../files/game-module.ts";
import { Settings } from "../../files/settings/settings.ts";
import type { ModelSettings } from "../../players/llm/settings.ts";
import type { PlayerSpec } from "../../players/load.ts";
import { tournamentFileSchema, type TournamentFile } from "./schema.ts";
import type { TournamentOptions } from "./tournament.ts";

/** Reads a tournament file, as options for `tournament`. Its paths start at its own folder. */
export async function readTournament(file: string): Promise<TournamentOptions> {
  const folder = dirname(file);
  const game = await gameIn(file);
  const schema = tournamentFileSchema.extend({ config: game.schemas.config.optional() });
  const settings = new Settings(schema).readFile(file);
  const { players, out, turnMs, bankMs, llm, llmCalls, maxCost, maxTokens, ...rest } =
    settings.resolve();
  return {
    ...rest,
    game,
    players: players.map((player, i) => specOf(player, folder, settings.where(["players", i]))),
    // As it was written, so that a later change to one key reaches those that derive from it.
    config: valueAt(settings.written, ["config"]),
    out: out && within(folder, out),
    limits: { turnMs, bankMs },
    models: { defaults: defaultsOf(llm, folder), maxCalls: llmCalls, maxCost, maxTokens },
  };
}

async function gameIn(file: string): Promise<Game> {
  const settings = new Settings(tournamentFileSchema).readFile(file);
  const written = valueAt(settings.written, ["game"]);
  const name = typeof written === "string" && written !== "" ? written : settings.resolve().game;
  try {
    return await loadGame(/[\\/.]/.test(name) ? within(dirname(file), name) : name);
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new InputError(`${settings.where(["game"])}: ${error.message}`);
  }
}

function specOf(
  entry: TournamentFile["players"][number],
  folder: string,
  where: string,
): PlayerSpec {
  if (typeof entry === "string") return { player: entry, folder, where };
  const { player, name, ...model } = entry;
  return { player, name, folder, where, ...(Object.keys(model).length > 0 && { model }) };
}

function defaultsOf(llm: ModelSettings = {}, folder: string): ModelSettings {
  const { instructionsFile } = llm;
  return instructionsFile ? { ...llm, instructionsFile: within(folder, instructionsFile) } : llm;
}

function within(folder: string, path: string): string {
  return isAbsolute(path) ? path : join(folder, path);
}
