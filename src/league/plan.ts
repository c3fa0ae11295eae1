// What a league is to play. The plan and the stored matches are all that its results rest on.
import * as z from "zod";
import { sha256Hex } from "../core/determinism/hash.ts";
import { headerSchema } from "../replay/format.ts";
import { botSettingsSchema } from "./play/bot-settings.ts";
import { ELO_MODELS } from "./statistics/sequential-test.ts";

const count = z.number().int().min(0);

/** `hash` is of the code, for a game of your own or one with plug-ins. */
const gameSchema = z.object({
  name: z.string(),
  rulesVersion: count,
  plugins: z.array(z.string()).optional(),
  hash: z.string().optional(),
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
  common.extend({ command: z.literal("tournament"), gauntlet: z.boolean() }),
  common.extend({
    command: z.literal("eval"),
    suite: z.string(),
    /** The entrants that each of the others meets. */
    ladder: z.array(z.string()),
  }),
  common.extend({
    command: z.literal("sweep"),
    axes: z.array(z.object({ key: z.string(), values: z.array(settingSchema) })),
    points: z.array(z.object({ values: z.record(z.string(), settingSchema), config: z.unknown() })),
  }),
]);

export type Plan = z.infer<typeof planSchema>;
export type PlanOf<Command> = Extract<Plan, { command: Command }>;
export type CommonPlan = z.infer<typeof common>;

/** Some players under one config, who play every round. */
export interface Series {
  config: unknown;
  configHash: string;
  players: string[];
  /** The players by seat, once for each turn of the table. The first is `players` itself. */
  seatings: string[][];
}

/** The series of a plan, in a fixed order. */
export function seriesOf(plan: Plan): Series[] {
  const names = plan.entrants.map(({ name }) => name);
  if (plan.command === "sweep") return plan.points.flatMap(({ config }) => under(config, [names]));
  if (plan.command === "eval") {
    const tested = names.filter((name) => !plan.ladder.includes(name));
    return under(
      plan.config,
      tested.flatMap((name) => plan.ladder.map((bot) => [name, bot])),
    );
  }
  const hosts = plan.command === "tournament" && plan.gauntlet ? names.slice(0, 1) : names;
  return under(
    plan.config,
    hosts.flatMap((host, i) => names.slice(i + 1).map((guest) => [host, guest])),
  );
}

/** The full configs that a plan's matches are played under. */
export function configsOf(plan: Plan): unknown[] {
  return plan.command === "sweep" ? plan.points.map(({ config }) => config) : [plan.config];
}

function under(config: unknown, groups: string[][]): Series[] {
  const configHash = hashOfConfig(config);
  return groups.map((players) => {
    const turned = players.map((_, by) => [...players.slice(by), ...players.slice(0, by)]);
    return { config, configHash, players, seatings: turned.length > 0 ? turned : [[]] };
  });
}

export function hashOfConfig(config: unknown): string {
  return sha256Hex(JSON.stringify(config));
}

/** An evaluation has few rounds, so each opponent has seeds of its own, and their luck evens out. */
export function seedOfMatch(plan: Plan, players: readonly string[], round: number): number {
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
  return Number(BigInt(`0x${sha256Hex(text).slice(0, 16)}`) >> 11n);
}
