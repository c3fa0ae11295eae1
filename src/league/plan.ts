// What a league is to play. The plan and the stored matches are all that its results rest on.
import { createHash } from "node:crypto";
import * as z from "zod";
import type { Params } from "../core/bot.ts";
import { sha256Hex } from "../core/determinism/hash.ts";
import { paramsSchema } from "../players/params.ts";
import { headerSchema } from "../replay/format.ts";
import { botSettingsSchema } from "./play/bot-settings.ts";
import { ELO_MODELS } from "./statistics/sequential-test.ts";
import { tablesOf } from "./tournament/tables.ts";

const count = z.number().int().min(0);

/** `hash` is of the code, for a game of your own or one with plug-ins. */
const gameSchema = z.object({
  name: z.string(),
  rulesVersion: count,
  plugins: z.array(z.string()).optional(),
  hash: z.string().optional(),
});

/** All that has been drawn from the seed, which stands in for it while it is secret. */
const withheldSchema = z.object({
  rounds: z.array(z.number().int()),
  bootstrap: z.array(z.number().int()).length(4),
});

const common = z.object({
  /** Of the Ergon that last worked on it. */
  version: z.string(),
  game: gameSchema,
  seed: z.number().int(),
  preset: z.string().optional(),
  /** The full config; for a sweep, only the overrides that its points share. */
  config: z.unknown(),
  bots: botSettingsSchema,
  entrants: headerSchema.shape.players,
  /** A round is one seed, played by each series in each of its seatings. */
  rounds: count,
  /** The length of a simulation. Without it the game's own ending holds. */
  ticks: count.optional(),
  /** A simulation keeps its census at each tick that this divides. */
  every: count.optional(),
  /** Marks a league's redacted copy. */
  published: z.object({ withheld: withheldSchema.optional() }).optional(),
});

const settingSchema = z.union([z.number(), z.string()]);

export const planSchema = z.discriminatedUnion("command", [
  common.extend({
    command: z.literal("compare"),
    test: z.object({
      elo0: z.number(),
      elo1: z.number(),
      model: z.enum(ELO_MODELS),
      alpha: z.number(),
      beta: z.number(),
    }),
  }),
  common.extend({
    command: z.literal("tournament"),
    gauntlet: z.boolean(),
    /** Two if left out. */
    seats: count.min(2).optional(),
    /** The number of Swiss rounds, in each of which a table plays `rounds` seeds. */
    swiss: count.optional(),
  }),
  common.extend({
    command: z.literal("eval"),
    suite: z.string(),
    /** The entrants that each of the others meets. */
    ladder: z.array(z.string()),
  }),
  common.extend({
    command: z.literal("sweep"),
    axes: z.array(z.object({ key: z.string(), values: z.array(settingSchema) })),
    points: z.array(
      z.object({
        values: z.record(z.string(), settingSchema),
        config: z.unknown(),
        /** By player, if a bot's parameter is varied. */
        params: z.array(paramsSchema).optional(),
      }),
    ),
  }),
  common.extend({
    command: z.literal("tune"),
    ranges: z.array(
      z.object({ name: z.string(), from: z.number(), to: z.number(), step: z.number() }),
    ),
    budget: z.object({ steps: count, trials: count, testRounds: count }),
  }),
]);

export type Plan = z.infer<typeof planSchema>;
export type PlanOf<Command> = Extract<Plan, { command: Command }>;
export type CommonPlan = z.infer<typeof common>;

/** An entrant with other parameters, under a name of its own. */
export interface Variant {
  name: string;
  of: string;
  params: Params;
}

/** Some players under one config, who play some rounds. */
export interface Series {
  config: unknown;
  configHash: string;
  players: string[];
  /** The players by seat, once for each turn of the table. The first is `players` itself. */
  seatings: string[][];
  /** Those of the players that are not entrants as they were entered. */
  variants: Variant[];
  /** Up to `to`, and without it. */
  rounds: { from: number; to: number };
}

/**
 * The series of a plan, in a fixed order. A tuning's and a Swiss tournament's depend on their
 * results, so for them these are only a stand-in: the same players, for as many matches.
 */
export function seriesOf(plan: Plan): Series[] {
  const names = plan.entrants.map(({ name }) => name);
  const stages = plan.command === "tournament" ? (plan.swiss ?? 1) : 1;
  const rounds = { from: 0, to: stages * plan.rounds };
  if (plan.command !== "sweep") return seriesUnder(plan.config, pairingsOf(plan, names), rounds);
  return plan.points.flatMap(({ config, params }) => {
    const isVaried = (i: number): boolean => Object.keys(params?.[i] ?? {}).length > 0;
    const players = names.map((name, i) =>
      params && isVaried(i) ? variantOf(name, params[i]) : name,
    );
    return seriesUnder(config, [players], rounds);
  });
}

function pairingsOf(plan: Plan, names: string[]): string[][] {
  if (plan.command === "eval") {
    const tested = names.filter((name) => !plan.ladder.includes(name));
    return tested.flatMap((name) => plan.ladder.map((bot) => [name, bot]));
  }
  const format = { gauntlet: plan.command === "tune", ...plan };
  return tablesOf(format, names.length).map((table) => table.map((i) => names[i]));
}

/** Its name holds its parameters, since matches are stored under their players' names. */
export function variantOf(entrant: string, params: Params, role?: string): Variant {
  const list = Object.entries(params)
    .map(([key, value]) => `${key}=${value}`)
    .join(", ");
  return { name: `${entrant} (${role ? `${role}: ` : ""}${list})`, of: entrant, params };
}

/** The name under which one of a series' players was entered. */
export function entrantBehind({ variants }: Series, player: string): string {
  return variants.find(({ name }) => name === player)?.of ?? player;
}

/** The full configs that a plan's matches are played under. */
export function configsOf(plan: Plan): unknown[] {
  return plan.command === "sweep" ? plan.points.map(({ config }) => config) : [plan.config];
}

export function seriesUnder(
  config: unknown,
  groups: (string | Variant)[][],
  rounds: Series["rounds"],
): Series[] {
  const configHash = hashOfConfig(config);
  return groups.map((group) => {
    const players = group.map((player) => (typeof player === "string" ? player : player.name));
    const variants = group.filter((player) => typeof player !== "string");
    const turned = players.map((_, by) => [...players.slice(by), ...players.slice(0, by)]);
    return {
      config,
      configHash,
      players,
      seatings: turned.length > 0 ? turned : [[]],
      variants,
      rounds,
    };
  });
}

export function hashOfConfig(config: unknown): string {
  return sha256Hex(JSON.stringify(config));
}

/** An evaluation has few rounds, so each opponent has seeds of its own, and their luck evens out. */
export function seedOfMatch(plan: Plan, players: readonly string[], round: number): number {
  const withheld = plan.published?.withheld;
  if (withheld) return withheld.rounds.at(round) ?? 0;
  if (plan.command !== "eval") return seedOfRound(plan.seed, round);
  const opponent = players.find((name) => plan.ladder.includes(name)) ?? "";
  return seedOfRound(seedFrom(`${plan.seed}/${plan.game.name}/${opponent}`), round);
}

/** One-way, and too large to search, so that a bot learns no seed from what it has seen. */
export function seedOfRound(leagueSeed: number, round: number): number {
  return seedFrom(`${leagueSeed}/round ${round}`);
}

/** The first 53 bits of the text's SHA-256. */
export function seedFrom(text: string): number {
  return Number(createHash("sha256").update(text).digest().readBigUInt64BE() >> 11n);
}
