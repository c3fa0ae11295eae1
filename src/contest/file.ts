import { dirname, isAbsolute, join } from "node:path";
import { presetOf } from "../core/config.ts";
import { InputError, problemsIn } from "../core/errors.ts";
import { loadGame } from "../files/game-module.ts";
import { gameFor } from "../files/scenario.ts";
import { Settings } from "../files/settings/settings.ts";
import { contestFileSchema, type ContestOptions } from "./options.ts";

export type ContestFileOptions = Omit<ContestOptions, "out"> & { out?: string };

/** Reads a contest file, as options for `serveContest`. Its paths start at its own folder. */
export async function readContest(file: string): Promise<ContestFileOptions> {
  const folder = dirname(file);
  const within = (path: string): string => (isAbsolute(path) ? path : join(folder, path));
  const settings = new Settings(contestFileSchema).readFile(file);
  const { game: name, baselines, turnMs, bankMs, out, ...rest } = settings.resolve();
  const { rules, preset, config } = rest;

  async function at<Value>(key: string, work: () => Value | Promise<Value>): Promise<Value> {
    try {
      return await work();
    } catch (error) {
      throw new InputError(problemsIn(error, settings.where([key])));
    }
  }

  const base = await at("game", () => loadGame(/[\\/.]/.test(name) ? within(name) : name));
  const versioned = await at("rules", () => base.withRules(rules ?? base.rulesVersion));
  const underlay = await at("preset", () => presetOf(versioned, preset));
  const game = await at("config", () => gameFor(versioned, { config, folder }));
  // A second reading, now that the game is known, gives each fault in `config` its line.
  const schema = contestFileSchema.extend({ config: game.schemas.config.optional() });
  Object.assign(new Settings(schema), { written: { config: underlay } })
    .readFile(file)
    .resolve();
  return {
    ...rest,
    game: base,
    config: (new Settings(schema).readFile(file).written as { config?: unknown }).config,
    configFolder: folder,
    limits: { turnMs, bankMs },
    out: out && within(out),
    baselines: baselines?.map((player, i) => {
      return { player, folder, where: settings.where(["baselines", i]) };
    }),
  };
}
