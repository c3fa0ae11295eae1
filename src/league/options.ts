// The options that all leagues take. Their type, their checks and the tournament file's keys all
// follow from this schema, which each command extends with its own.
import * as z from "zod";
import { isRecord } from "../core/data.ts";
import type { Game } from "../core/game.ts";
import { requireOptions, type KeysOf } from "../core/schema/options.ts";
import { parseOrThrow } from "../core/schema/problems.ts";
import type { ModelOptions } from "../players/llm/settings.ts";
import type { PlayerSpec } from "../players/load.ts";
import { MAX_MATCHES, MAX_WORKERS } from "./limits.ts";
import { botLimitsSchema, clockSchema } from "./play/bot-settings.ts";

export interface LeagueProgress {
  seed: number;
  /** Finished matches, with those of earlier runs. */
  done: number;
  total: number;
}

/** A value that is passed on as it is, since a copy would not do. */
function opaque<Value>(fits: (value: unknown) => boolean, what: string): z.ZodType<Value, Value> {
  return z.custom<Value>(fits, { error: `must be ${what}` });
}

export function listener<News>(): z.ZodType<(news: News) => void, (news: News) => void> {
  return opaque((value) => typeof value === "function", "a function.");
}

export const roundsSchema = z.number().int().min(1).max(MAX_MATCHES);

export const playerSchema = opaque<string | PlayerSpec>(
  (value) => typeof value === "string" || (isRecord(value) && typeof value.player === "string"),
  "a name or a path. A league's threads cannot be handed a function.",
);

const optional = z.object({
  seed: z.number().int().describe("If left out: the one in the out folder, or else a new one."),
  rules: z
    .number()
    .int()
    .min(0)
    .describe("The version of the rules. If left out: the out folder's, or else the newest."),
  preset: z.string().min(1).describe("A named config, which goes under config."),
  /** Nested overrides of the game's defaults. */
  config: z.unknown(),
  /** Where the paths of plug-ins in `config` start; the working folder if left out. */
  configFolder: z.string(),
  /** A YAML or JSON file, which goes over `config`. */
  configFile: z.string(),
  /** Each is `key.path=value`, and goes over both. */
  set: z.array(z.string()).readonly(),
  sandbox: z.boolean(),
  ...botLimitsSchema.shape,
  /** A match's limits may be passed as they are, though a league does not set `startMs`. */
  limits: z.strictObject({ ...clockSchema.shape, startMs: z.number() }).partial(),
  models: opaque<ModelOptions>(isRecord, "an object with keys."),
  out: z.string().min(1).describe("The folder for results, replays and reports."),
  replays: z.boolean().describe("false keeps no replays."),
  /** How many threads play; one for each core if left out. */
  workers: z.number().int().min(1).max(MAX_WORKERS),
  /** A `redis://` URL. Its workers play the matches, in place of this machine. */
  queue: z.string(),
  /** How long to wait for a worker, or for Redis to come back; 30 if left out. */
  queueWaitSeconds: z.number().min(0),
  /** Stops the run, which then gives what it has, with the status `interrupted`. */
  signal: opaque<AbortSignal>((value) => value instanceof AbortSignal, "an AbortSignal."),
  /** Called once all is checked, and then after each batch of matches. */
  onProgress: listener<LeagueProgress>(),
  onNotice: listener<string>(),
});

export const leagueSchema = z.strictObject({
  /** A built-in game or its name; or a game of your own, by its path or from `loadGame`. */
  game: opaque<Game | string>(
    (value) => typeof value === "string" || (isRecord(value) && "resolveConfig" in value),
    "a game's name, the path of its module, or a game from loadGame.",
  ),
  players: z.array(playerSchema).readonly(),
  ...optional.partial().shape,
});

/** What `compare`, `tournament`, `sweep` and `tune` all take. */
export type LeagueOptions = z.input<typeof leagueSchema>;

export function parseOptions<Schema extends z.ZodObject>(
  taker: string,
  schema: Schema,
  options: z.input<Schema>,
): z.output<Schema> {
  requireOptions(taker, options, schema.shape as KeysOf<typeof options>);
  return parseOrThrow(schema, options, taker) as z.output<Schema>;
}
