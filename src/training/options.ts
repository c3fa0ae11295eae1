import * as z from "zod";
import type { Game } from "../core/game.ts";
import { METERINGS, type BotOptions } from "../players/bots/options.ts";

const MAX_WORLDS = 65_536;

const AUTORESETS = ["none", "next-step", "same-step"] as const;

/** When a world whose episode has ended starts the next: never, in its next step, or at once. */
export type Autoreset = (typeof AUTORESETS)[number];

export interface Opponent {
  /** As on the command line, such as `sniper`, `./bot.py` or an exported policy's folder. */
  player: string;
  /** How often it is drawn, against the others' weights; 1 if left out. */
  weight?: number;
}

export interface EnvironmentOptions extends BotOptions {
  /** A game, a built-in game's name, or the path of a game of your own. */
  game: Game | string;
  /** How many episodes are played side by side; 1 if left out. */
  worlds?: number;
  rules?: number;
  preset?: string;
  config?: unknown;
  configFile?: string;
  /** Each is `key.path=value`. */
  set?: readonly string[];
  /** Learners and opponents together; 2 if left out and the game allows it. */
  players?: number;
  /** Where learners sit. The default is one learner, in a seat drawn from each episode's seed. */
  seats?: "drawn" | "all" | readonly number[];
  /** Each other seat draws one from the episode's seed. The default is `random`, or else `idle`. */
  opponents?: readonly (string | Opponent)[];
  /** The version of the game's encoding; the newest if left out. */
  encoding?: number;
  autoreset?: Autoreset;
  /** Truncates an episode that the rules have not ended by then. */
  maxTurns?: number;
  /** The learner's name in replays. */
  name?: string;
  turnMs?: number;
  bankMs?: number;
  /** The most that models among the opponents may spend, in US dollars. */
  maxCost?: number;
  maxTokens?: number;
}

export interface TextEnvironmentOptions extends EnvironmentOptions {
  /** Added to the system prompt, after the rules. */
  instructions?: string;
}

const whole = z.number().int().min(0);
const positive = z.number().int().min(1);
const isGame = (value: unknown): boolean => typeof (value as Game)?.resolveConfig === "function";

const opponentSchema = z.preprocess(
  (opponent) => (typeof opponent === "string" ? { player: opponent } : opponent),
  z.strictObject({ player: z.string(), weight: z.number().min(0).max(1e12).default(1) }),
);

export const optionsSchema = z
  .strictObject({
    worlds: positive.max(MAX_WORLDS),
    rules: whole,
    preset: z.string(),
    config: z.looseObject({}),
    configFile: z.string(),
    set: z.array(z.string()),
    players: positive,
    seats: z.custom<"drawn" | "all" | number[]>(
      (seats) =>
        seats === "drawn" || seats === "all" || z.array(z.int()).min(1).safeParse(seats).success,
      'must be "drawn", "all" or a list of seats, such as [0].',
    ),
    opponents: z
      .array(opponentSchema)
      .refine(
        (mix) => mix.some(({ weight }) => weight > 0),
        "must have one with a weight above 0.",
      ),
    encoding: whole,
    autoreset: z.enum(AUTORESETS),
    maxTurns: positive,
    name: z.string().regex(/^\P{Cc}+$/u, "must be one line of text."),
    turnMs: whole,
    bankMs: whole,
    sandbox: z.boolean(),
    metering: z.enum(METERINGS),
    compute: positive,
    computeBank: whole,
    memoryMb: positive.min(16).max(1_000_000),
    buildMs: positive,
    maxCost: z.number().min(0),
    maxTokens: whole,
  })
  .partial()
  .extend({
    game: z.custom<Game | string>(
      (game) => typeof game === "string" || isGame(game),
      "must be a game, such as duel, or the path of a game of your own.",
    ),
  });

export const textOptionsSchema = optionsSchema.extend({ instructions: z.string().optional() });

export type CheckedOptions = z.infer<typeof optionsSchema>;
