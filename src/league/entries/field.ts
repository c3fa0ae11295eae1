// Which of a contest's entries can play.
import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import type { Entrant } from "../../players/entrant.ts";
import type { PlayerSpec } from "../../players/load.ts";
import { mixedMeteringNotice } from "../../players/metering.ts";
import { Interrupted } from "../../match/deadline.ts";
import type { LeagueOptions } from "../options.ts";
import { screen, screenUnbuilt, type Screened } from "./screen.ts";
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
  const field = playableOf(screened, conditions.seats, options.skipBroken ?? false);
  const notice = mixedMeteringNotice(field.entrants, options);
  if (notice) options.onNotice?.(notice);
  return field;
}

/** For an estimate. It skips those that cannot even be read. */
export async function unbuiltFieldOf(
  options: LeagueOptions,
  { game, seats }: { game: Game; seats: number },
): Promise<Field> {
  return playableOf(await screenUnbuilt(options, game), seats, true);
}

function playableOf(screened: Screened[], seats: number, skipsBroken: boolean): Field {
  const good = screened.filter(({ playable }) => playable);
  const broken = screened.filter(({ playable }) => !playable);
  if (broken.length > 0 && !skipsBroken)
    throw refusalOf(broken, "Add --skip-broken to play without these entries.");
  if (good.length < seats)
    throw refusalOf(
      broken,
      `Only ${good.length} of the entries can play, and a match takes ${seats}.`,
    );
  return {
    players: good.map(({ spec }) => spec),
    entrants: good.flatMap(({ entrant }) => entrant ?? []),
    skipped: broken.map(({ name, problems }) => ({ name, problems })),
  };
}

function refusalOf(broken: Screened[], advice: string): InputError {
  const messages = broken.flatMap(({ problems }) => problems.map(({ message }) => message));
  return new InputError([...messages, advice]);
}
