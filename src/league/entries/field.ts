// Which of a contest's entries can play.
import { InputError } from "../../core/errors.ts";
import type { Entrant } from "../../players/entrant.ts";
import type { PlayerSpec } from "../../players/load.ts";
import { mixedMeteringNotice } from "../../players/metering.ts";
import { Interrupted } from "../../match/deadline.ts";
import type { LeagueOptions } from "../options.ts";
import { screen, type Screened } from "./check.ts";
import type { Problem, Conditions } from "./trial.ts";

export interface Skipped {
  name: string;
  problems: Problem[];
}

export interface Field {
  players: PlayerSpec[];
  entrants: Entrant[];
  skipped: Skipped[];
}

/** Only what cannot be built or started is broken. A bot that starts may play, and forfeit. */
export async function fieldOf(
  options: LeagueOptions & { skipBroken?: boolean },
  conditions: Pick<Conditions, "game" | "config"> & { seats: number },
): Promise<Field> {
  const screened = await screen(
    { ...options, onProgress: undefined },
    { ...conditions, matches: 1 },
  );
  if (options.signal?.aborted) throw new Interrupted();
  const good = screened.filter(({ playable }) => playable);
  const broken = screened.filter(({ playable }) => !playable);
  if (broken.length > 0 && !options.skipBroken)
    throw refusalOf(broken, "Add --skip-broken to play without these entries.");
  if (good.length < conditions.seats)
    throw refusalOf(
      broken,
      `Only ${good.length} of the entries can play, and a match takes ${conditions.seats}.`,
    );
  const entrants = good.flatMap(({ entrant }) => entrant ?? []);
  const notice = mixedMeteringNotice(entrants, options);
  if (notice) options.onNotice?.(notice);
  return {
    players: good.map(({ spec }) => spec),
    entrants,
    skipped: broken.map(({ name, problems }) => ({ name, problems })),
  };
}

function refusalOf(broken: Screened[], advice: string): InputError {
  const messages = broken.flatMap(({ problems }) => problems.map(({ message }) => message));
  return new InputError([...messages, advice]);
}
