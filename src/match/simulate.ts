import type { Census, Change } from "../core/contract.ts";
import { isRecord } from "../core/data.ts";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import type { Statement } from "../core/ledger.ts";
import { requireOptions, type KeysOf } from "../core/schema/options.ts";
import { plural, quote } from "../core/wording.ts";
import type { World } from "../core/world.ts";
import type { MatchResult } from "../replay/format.ts";
import { Match, type MatchSettings } from "./match.ts";

export interface SimulationOptions extends Pick<
  MatchSettings,
  "seed" | "config" | "preset" | "record" | "signal" | "control"
> {
  /** Any game whose `seats.min` is 0. */
  game: Game;
  /** How many sub-steps to run, whatever the game's own ending; until that ending if left out. */
  ticks?: number;
  /** Called with 0 before the first tick, and then after every tick. It must only look. */
  watch?: (world: World, tick: number) => void;
  /**
   * How many threads share a large world: one for each core if left out, and always one in a
   * browser. It changes no result.
   */
  workers?: number;
}

export interface Simulation {
  result: MatchResult;
  /** Fewer than were asked for, if the run was stopped. */
  ticks: number;
  census: Census;
  /** In the order of the census's groups. */
  ledger: Statement[];
  /** What its control changed, each with the first tick in which it acted. */
  changes: { tick: number; set: Change }[];
  /** As the run left it. */
  world: World;
}

export const SIMULATION_OPTIONS: KeysOf<SimulationOptions> = {
  game: true,
  seed: true,
  config: true,
  preset: true,
  ticks: true,
  watch: true,
  record: true,
  control: true,
  signal: true,
  workers: true,
};

/** Runs a game with no players. */
export async function simulate(options: SimulationOptions): Promise<Simulation> {
  requireSimulationOptions(options);
  const { game, ticks, watch, ...settings } = options;
  const config = game.resolveConfig(settings.config, settings.preset);
  const substepLimit = plannedTicks(game, config, ticks);
  const substeps = game.substeps(config);
  let world!: World;
  let played = 0;
  const endOfTurn = (): number => Math.min(played + substeps, substepLimit ?? Infinity);

  const match = new Match(game, [], {
    ...settings,
    config,
    substepLimit,
    watch(watched, substep) {
      world = watched;
      if (substep === 0 || played + substep < endOfTurn()) watch?.(world, played + substep);
    },
    // A turn's last tick is told from here, because rules need not mark their sub-steps.
    onTurn({ wasPlayed }) {
      if (!wasPlayed) return;
      played = endOfTurn();
      watch?.(world, played);
    },
  });
  const result = await match.play();
  const changes = (settings.control?.made ?? []).map(({ turn, set }) => ({
    tick: turn * substeps + 1,
    set,
  }));
  return { result, ticks: played, census: world.census(), ledger: world.ledger(), changes, world };
}

/** How long a run is to be, unless only the game's ending will tell. */
export function plannedTicks(game: Game, config: unknown, ticks?: number): number | undefined {
  if (ticks === undefined) {
    const turns = game.turns(config);
    return turns === undefined ? undefined : turns * game.substeps(config);
  }
  if (Number.isSafeInteger(ticks) && ticks >= 0) return ticks;
  throw new InputError(`ticks must be a whole number from 0, not ${quote(ticks)}.`);
}

export function requireSimulationOptions(options: SimulationOptions): void {
  requireOptions("simulate", options, SIMULATION_OPTIONS);
  const { game, workers = 1 } = options;
  requireSimulation(game);
  if (!Number.isSafeInteger(workers) || workers < 1)
    throw new InputError(`workers must be a whole number from 1, not ${quote(workers)}.`);
}

export function requireSimulation(game: Game): void {
  if (!isRecord(game))
    throw new InputError("A simulation takes a game, such as forage or one from loadGame.");
  if (game.seats.min === 0) return;
  throw new InputError(
    `${game.name} needs ${plural(game.seats.min, "player")}, so it is no simulation. ` +
      "Play it with ergon run. A simulation is a game whose seats.min is 0.",
  );
}
