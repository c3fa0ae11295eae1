// Reads a file that names a game and holds its config, as a tournament's and a contest's do.
import { dirname } from "node:path";
import type * as z from "zod";
import { presetOf } from "../core/config.ts";
import { valueAt } from "../core/data.ts";
import { InputError, problemsIn } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { loadGame } from "../files/game-module.ts";
import { within } from "../files/paths.ts";
import { gameFor } from "../files/scenario.ts";
import { Settings } from "../files/settings/settings.ts";
import type { LeagueOptions } from "./options.ts";
import { gameOf } from "./scenario.ts";
import { tournamentFileSchema } from "./tournament/schema.ts";

const scenarioKeys = tournamentFileSchema
  .pick({ game: true, rules: true, preset: true, out: true, config: true })
  .strip();

type ScenarioKeys = z.infer<typeof scenarioKeys>;

/** Options that go over the file's, and that bear on what its `config` may say. */
export type FileOverrides = Pick<LeagueOptions, "rules" | "preset" | "out">;

export interface ScenarioFile<Keys> {
  /** The options that take the place of the keys of those names. */
  scenario: FileOverrides & { game: Game; config: unknown; configFolder: string };
  keys: Keys;
  /** `file:line` of one item of a list. */
  where: (list: string, index: number) => string;
}

/** It is read twice, since only once the game is known can each fault in `config` get its line. */
export async function readScenarioFile<Keys extends ScenarioKeys>(
  file: string,
  fileSchema: z.ZodObject & z.ZodType<Keys>,
  overrides: FileOverrides = {},
): Promise<ScenarioFile<Keys>> {
  const folder = dirname(file);
  const first = new Settings<Keys>(fileSchema).readFile(file);
  const { game, underlay, ...chosen } = await scenarioIn(first, folder, overrides);
  const schema = fileSchema.extend({ config: game.schemas.config.optional() });
  const settings = new Settings(schema, { config: underlay }).readFile(file);
  const keys = settings.resolve() as Keys;
  // As it was written, so that a later change to one key reaches those that derive from it.
  const config = valueAt(new Settings(schema).readFile(file).written, ["config"]);
  return {
    scenario: { ...chosen, game: game.original, config, configFolder: folder },
    keys,
    where: (list, index) => settings.where([list, index]),
  };
}

/** Goes by the keys that decide how `config` is checked. `underlay` is the preset's config. */
async function scenarioIn<Keys extends ScenarioKeys>(
  settings: Settings<Keys>,
  folder: string,
  overrides: FileOverrides,
): Promise<FileOverrides & { game: Game; underlay: unknown }> {
  const own = scenarioKeys.safeParse(settings.written).data ?? settings.resolve();
  const {
    rules = own.rules,
    preset = own.preset,
    out = own.out && within(folder, own.out),
  } = overrides;

  /** A fault is told with its line, unless a flag has replaced that line. */
  async function at<Value>(
    key: keyof ScenarioKeys,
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
