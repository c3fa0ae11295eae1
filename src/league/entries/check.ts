import * as z from "zod";
import { InputError } from "../../core/errors.ts";
import { givenGame } from "../../files/game-module.ts";
import { leagueSchema, parseOptions } from "../options.ts";
import { scenarioOf } from "../scenario.ts";
import { entriesIn } from "./folder.ts";
import { screen, type CheckedEntry } from "./screen.ts";
import { usualSeats } from "./trial.ts";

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

export interface CheckResult {
  ok: boolean;
  entries: CheckedEntry[];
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
