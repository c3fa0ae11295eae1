import { dirname, isAbsolute, join } from "node:path";
import { presetOf } from "../../core/config.ts";
import { valueAt } from "../../core/data.ts";
import { InputError, problemsIn } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { loadGame } from "../../files/game-module.ts";
import { gameFor } from "../../files/scenario.ts";
import { Settings } from "../../files/settings/settings.ts";
import type { ModelSettings } from "../../players/llm/settings.ts";
import type { PlayerSpec } from "../../players/load.ts";
import { gameOf } from "../scenario.ts";
import { tournamentFileSchema, type TournamentFile, type WrittenPlayer } from "./schema.ts";
import type { TournamentOptions } from "./options.ts";

/** Options that go over the file's, and that bear on what its `config` may say. */
export type FileOverrides = Pick<TournamentOptions, "rules" | "preset" | "out">;

/** Reads a tournament file, as options for `tournament`. Its paths start at its own folder. */
export async function readTournament(
  file: string,
  overrides: FileOverrides = {},
): Promise<TournamentOptions> {
  const folder = dirname(file);
  const { game, underlay, ...chosen } = await scenarioIn(file, overrides);
  const schema = tournamentFileSchema.extend({ config: game.schemas.config.optional() });
  const settings = Object.assign(new Settings(schema), { written: { config: underlay } });
  const { players = [], entries, ...keys } = settings.readFile(file).resolve();
  const { turnMs, bankMs, llm, llmCalls, maxCost, maxTokens, ...rest } = keys;
  return {
    ...rest,
    ...chosen,
    game: game.original,
    entries: entries && within(folder, entries),
    players: players.map((player, i) => specOf(player, folder, settings.where(["players", i]))),
    // As it was written, so that a later change to one key reaches those that derive from it.
    config: valueAt(new Settings(schema).readFile(file).written, ["config"]),
    configFolder: folder,
    limits: { turnMs, bankMs },
    models: { defaults: defaultsOf(llm, folder), maxCalls: llmCalls, maxCost, maxTokens },
  };
}

/** A first reading, for the keys that decide how `config` is checked. `underlay` is the preset's. */
async function scenarioIn(
  file: string,
  overrides: FileOverrides,
): Promise<FileOverrides & { game: Game; underlay: unknown }> {
  const folder = dirname(file);
  const settings = new Settings(tournamentFileSchema).readFile(file);
  const soundKeys = tournamentFileSchema.pick({
    game: true,
    rules: true,
    preset: true,
    out: true,
    config: true,
  });
  const own = soundKeys.strip().safeParse(settings.written).data ?? settings.resolve();
  const {
    rules = own.rules,
    preset = own.preset,
    out = own.out && within(folder, own.out),
  } = overrides;

  /** A fault is told with its line, unless a flag has replaced that line. */
  async function at<Value>(
    key: keyof TournamentFile,
    work: () => Value | Promise<Value>,
  ): Promise<Value> {
    try {
      return await work();
    } catch (error) {
      const isOwn = valueAt(overrides, [key]) === undefined;
      const problems = problemsIn(error).map((problem) => problem.replace(/^settings: /, ""));
      throw new InputError(
        problems.map((problem) => (isOwn ? `${settings.where([key])}: ${problem}` : problem)),
      );
    }
  }

  const name = /[\\/.]/.test(own.game) ? within(folder, own.game) : own.game;
  const base = await at("game", () => loadGame(name));
  const versioned =
    rules === undefined
      ? await gameOf({ game: base, out })
      : await at("rules", () => base.withRules(rules));
  const underlay = await at("preset", () => presetOf(versioned, preset));
  const game = await at("config", () => gameFor(versioned, { config: own.config, folder }));
  return { game, underlay, rules, preset, out };
}

function specOf(entry: WrittenPlayer, folder: string, where: string): PlayerSpec {
  if (typeof entry === "string") return { player: entry, folder, where };
  const { player, name, params, ...model } = entry;
  return { player, name, params, folder, where, ...(Object.keys(model).length > 0 && { model }) };
}

function defaultsOf(llm: ModelSettings = {}, folder: string): ModelSettings {
  const { instructionsFile } = llm;
  return instructionsFile ? { ...llm, instructionsFile: within(folder, instructionsFile) } : llm;
}

function within(folder: string, path: string): string {
  return isAbsolute(path) ? path : join(folder, path);
}
