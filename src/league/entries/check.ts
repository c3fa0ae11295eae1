// Freezes and tries a whole field, in which no entry's fault touches any other.
import { basename, parse } from "node:path";
import pLimit from "p-limit";
import * as z from "zod";
import { InputError } from "../../core/errors.ts";
import { givenGame } from "../../files/game-module.ts";
import type { Entrant } from "../../players/entrant.ts";
import { freezePlayers, specOf, type PlayerSpec } from "../../players/load.ts";
import { distinctNames, splitName } from "../../players/names.ts";
import { forAnotherMachine } from "../../players/bots/travel.ts";
import { openExecutor } from "../open-executor.ts";
import { leagueSchema, parseOptions, type LeagueOptions } from "../options.ts";
import { botSettingsOf } from "../play/bot-settings.ts";
import { scenarioOf } from "../scenario.ts";
import { entriesIn } from "./folder.ts";
import { checkEntrant, refusal, usualSeats, type Conditions, type Findings } from "./trial.ts";

export const entryKeys = {
  players: leagueSchema.shape.players.default([]),
  entries: z
    .string()
    .min(1)
    .describe("A folder, in which each file and folder is one more player.")
    .optional(),
  seats: z.number().int().min(2).describe("Players in each match.").optional(),
};

const checkSchema = leagueSchema.omit({ out: true, replays: true }).extend(entryKeys);

/** Bots are sandboxed unless `sandbox` is false. */
export type CheckOptions = z.input<typeof checkSchema>;

export interface CheckedEntry extends Findings {
  name: string;
  /** As it was written. */
  source: string;
}

export interface CheckResult {
  ok: boolean;
  entries: CheckedEntry[];
}

export interface Screened extends CheckedEntry {
  spec: PlayerSpec;
  /** Missing if it could not be frozen. */
  entrant?: Entrant;
}

export async function check(given: CheckOptions): Promise<CheckResult> {
  const { entries: folder, ...options } = parseOptions("check", checkSchema, given);
  const players = [...options.players, ...(folder === undefined ? [] : entriesIn(folder))];
  if (players.length === 0)
    throw new InputError("Name a bot to check, or give --entries <folder>.");
  const base = await givenGame(options.game);
  const { seats = usualSeats(base), sandbox = true, seed } = options;
  const scenario = await scenarioOf({ ...options, game: base }, seats);
  const screened = await screen({ ...options, players, sandbox }, { ...scenario, seats, seed });
  const entries = screened.map(({ spec, entrant, ...entry }) => entry);
  return { ok: entries.every(({ ok }) => ok), entries };
}

export async function screen(
  options: LeagueOptions,
  conditions: Omit<Conditions, "bots" | "executor">,
): Promise<Screened[]> {
  const { queue, workers, queueWaitSeconds: waitSeconds, onNotice, preset, signal } = options;
  const { game, seed = 1 } = conditions;
  const bots = botSettingsOf(options);
  const models = options.models ?? {};
  const specs = options.players.map((spec) => splitName<PlayerSpec>(specOf(spec), game.botNames));
  // A name that is given twice is the organiser's slip, and is told before any build.
  distinctNames(specs, specs.map(nameFromPath));
  const executor = await openExecutor({
    queue,
    workers,
    models,
    modelSeats: 1,
    waitSeconds,
    onNotice,
  });
  let done = 0;

  async function tryOut(spec: PlayerSpec): Promise<Findings & { entrant?: Entrant }> {
    try {
      const [frozen] = await freezePlayers(game, [spec], { ...bots, models, signal });
      const entrant = queue === undefined ? frozen : forAnotherMachine(frozen);
      const trial = { ...conditions, preset, bots, executor, signal };
      return { ...(await checkEntrant(entrant, trial)), entrant };
    } catch (error) {
      return refusal(error);
    } finally {
      options.onProgress?.({ seed, done: ++done, total: specs.length });
    }
  }

  const limit = pLimit(Math.max(1, executor.capacity("bots")));
  const attempts = specs.map((spec) => limit(tryOut, spec));
  await Promise.allSettled(attempts);
  await executor.close();
  const verdicts = await Promise.all(attempts);
  const wanted = verdicts.map(({ entrant }, i) => entrant?.name ?? nameFromPath(specs[i]));
  return distinctNames(specs, wanted).map((name, i) => {
    const { entrant, ...verdict } = verdicts[i];
    const spec = specs[i];
    return {
      name,
      source: spec.player,
      ...verdict,
      spec,
      entrant: entrant && { ...entrant, name },
    };
  });
}

function nameFromPath({ player }: PlayerSpec): string {
  return parse(player).name || basename(player);
}
