import { within } from "../../files/paths.ts";
import type { ModelSettings } from "../../players/llm/settings.ts";
import type { PlayerSpec } from "../../players/load.ts";
import { readScenarioFile, type FileOverrides } from "../scenario-file.ts";
import { tournamentFileSchema, type WrittenPlayer } from "./schema.ts";
import type { TournamentOptions } from "./options.ts";

/** Reads a tournament file, as options for `tournament`. Its paths start at its own folder. */
export async function readTournament(
  file: string,
  overrides: FileOverrides = {},
): Promise<TournamentOptions> {
  const {
    scenario,
    keys: all,
    where,
  } = await readScenarioFile(file, tournamentFileSchema, overrides);
  const folder = scenario.configFolder;
  const { players = [], entries, ...keys } = all;
  const { turnMs, bankMs, llm, llmCalls, maxCost, maxTokens, ...rest } = keys;
  return {
    ...rest,
    ...scenario,
    entries: entries && within(folder, entries),
    players: players.map((player, i) => specIn(player, folder, where("players", i))),

    limits: { turnMs, bankMs },
    models: { defaults: defaultsOf(llm, folder), maxCalls: llmCalls, maxCost, maxTokens },
  };
}

function specIn(entry: WrittenPlayer, folder: string, where: string): PlayerSpec {
  if (typeof entry === "string") return { player: entry, folder, where };
  const { player, name, params, ...model } = entry;
  return { player, name, params, folder, where, ...(Object.keys(model).length > 0 && { model }) };
}

function defaultsOf(llm: ModelSettings = {}, folder: string): ModelSettings {
  const { instructionsFile } = llm;
  return instructionsFile ? { ...llm, instructionsFile: within(folder, instructionsFile) } : llm;
}
