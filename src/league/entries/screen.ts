// Freezes and tries a whole field, in which no entry's fault touches any other.
import { basename, parse } from "node:path";
import pLimit from "p-limit";
import type { Game } from "../../core/game.ts";
import { forAnotherMachine } from "../../players/bots/travel.ts";
import type { Entrant } from "../../players/entrant.ts";
import { freezePlayers, specOf, type PlayerSpec } from "../../players/load.ts";
import { distinctNames, splitName } from "../../players/names.ts";
import { openExecutor } from "../open-executor.ts";
import type { LeagueOptions } from "../options.ts";
import { botSettingsOf } from "../play/bot-settings.ts";
import { checkEntrant, unplayable, type Conditions, type Findings } from "./trial.ts";

export interface CheckedEntry extends Findings {
  name: string;
  /** As it was written. */
  source: string;
}

export interface Screened extends CheckedEntry {
  spec: PlayerSpec;
  /** Missing if it could not be frozen. */
  entrant?: Entrant;
}

type Attempt = Findings & Pick<Screened, "entrant">;

const NOTHING_FOUND: Findings = { ok: true, playable: true, problems: [], warnings: [] };

export async function screen(
  options: LeagueOptions,
  conditions: Omit<Conditions, "bots" | "executor">,
): Promise<Screened[]> {
  const { queue, workers, queueWaitSeconds: waitSeconds, models = {}, onNotice } = options;
  const { game, seed = 1 } = conditions;
  const specs = specsOf(options, game);
  const executor = await openExecutor({
    queue,
    workers,
    models,
    modelSeats: 1,
    waitSeconds,
    onNotice,
  });
  const { preset, signal } = options;
  const all = { ...conditions, preset, bots: botSettingsOf(options), executor, signal };
  const limit = pLimit(Math.max(1, executor.capacity("bots")));
  let done = 0;
  const attempts = specs.map((spec) =>
    limit(() => attempt(spec, game, options, (entrant) => checkEntrant(entrant, all))).finally(() =>
      options.onProgress?.({ seed, done: ++done, total: specs.length }),
    ),
  );
  await Promise.allSettled(attempts);
  await executor.close();
  return named(specs, await Promise.all(attempts));
}

/** Finds only what freezing does, since it builds and starts nothing. */
export async function screenUnbuilt(options: LeagueOptions, game: Game): Promise<Screened[]> {
  const specs = specsOf(options, game);
  const attempts = specs.map((spec) => attempt(spec, game, options, () => NOTHING_FOUND));
  return named(specs, await Promise.all(attempts));
}

function specsOf({ players }: LeagueOptions, game: Game): PlayerSpec[] {
  const specs = players.map((written) => splitName(specOf(written), game.botNames));
  // A name that is given twice is the organiser's slip, and is told before any build.
  distinctNames(specs, specs.map(nameFromPath));
  return specs;
}

async function attempt(
  spec: PlayerSpec,
  game: Game,
  options: LeagueOptions,
  examine: (entrant: Entrant) => Findings | Promise<Findings>,
): Promise<Attempt> {
  const { queue, models = {}, signal } = options;
  try {
    const [frozen] = await freezePlayers(game, [spec], {
      ...botSettingsOf(options),
      models,
      signal,
    });
    const entrant = queue === undefined ? frozen : forAnotherMachine(frozen);
    return { ...(await examine(entrant)), entrant };
  } catch (error) {
    return unplayable(error);
  }
}

function named(specs: PlayerSpec[], attempts: Attempt[]): Screened[] {
  const wanted = attempts.map(({ entrant }, i) => entrant?.name ?? nameFromPath(specs[i]));
  return distinctNames(specs, wanted).map((name, i) => {
    const [spec, { entrant, ...findings }] = [specs[i], attempts[i]];
    return {
      name,
      source: spec.player,
      ...findings,
      spec,
      entrant: entrant && { ...entrant, name },
    };
  });
}

function nameFromPath({ player }: PlayerSpec): string {
  return parse(player).name || basename(player);
}
