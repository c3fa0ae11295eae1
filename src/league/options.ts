import * as z from "zod";
import type { Game } from "../core/game.ts";
import type { KeysOf } from "../core/schema/options.ts";
import { BOT_OPTIONS, type BotOptions } from "../players/bots/options.ts";
import type { ModelOptions } from "../players/llm/settings.ts";
import type { PlayerSpec } from "../players/load.ts";
import type { TimeLimits } from "../replay/format.ts";
import { MAX_MATCHES, MAX_WORKERS } from "./limits.ts";

/** What `compare`, `tournament` and `sweep` all take. */
export interface LeagueOptions extends BotOptions {
  /** A built-in game or its name; or a game of your own, by its path or from `loadGame`. */
  game: Game | string;
  players: readonly (string | PlayerSpec)[];
  /** If left out: the one in the `out` folder, or else a new one. */
  seed?: number;
  /** Nested overrides of the game's defaults. */
  config?: unknown;
  /** A YAML or JSON file, which goes over `config`. */
  configFile?: string;
  /** Each is `key.path=value`, and goes over both. */
  set?: readonly string[];
  limits?: Partial<Pick<TimeLimits, "turnMs" | "bankMs">>;
  models?: ModelOptions;
  /** The folder for results, replays and reports. Without it nothing is kept. */
  out?: string;
  /** False keeps no replays. */
  replays?: boolean;
  /** How many threads play; one for each core if left out. */
  workers?: number;
  /** A `redis://` URL. Its workers play the matches, in place of this machine. */
  queue?: string;
  /** How long to wait for a worker, or for Redis to come back; 30 if left out. */
  queueWaitSeconds?: number;
  /** Stops the run, which then gives what it has, with the status `interrupted`. */
  signal?: AbortSignal;
  /** Called once all is checked, and then after each batch of matches. */
  onProgress?: (progress: LeagueProgress) => void;
  onNotice?: (notice: string) => void;
}

export const LEAGUE_OPTIONS: KeysOf<LeagueOptions> = {
  ...BOT_OPTIONS,
  ...{ game: true, players: true, seed: true, config: true, configFile: true, set: true },
  ...{ limits: true, models: true, out: true, replays: true, workers: true, queue: true },
  ...{ queueWaitSeconds: true, signal: true, onProgress: true, onNotice: true },
};

export interface LeagueProgress {
  seed: number;
  /** Finished matches, with those of earlier runs. */
  done: number;
  total: number;
}

export const roundsSchema = z.number().int().min(1).max(MAX_MATCHES);
const workersSchema = z.number().int().min(1).max(MAX_WORKERS);

export const leagueNumbersSchema = z.object({
  seed: z.number().int().optional(),
  out: z.string().min(1).optional(),
  workers: workersSchema.optional(),
  queueWaitSeconds: z.number().min(0).optional(),
});

export const leagueSchema = leagueNumbersSchema.extend({
  players: z.array(
    z.union([z.string(), z.looseObject({ player: z.string() })], {
      error: "must be a name or a path. A league's threads cannot be handed a function.",
    }),
  ),
});
