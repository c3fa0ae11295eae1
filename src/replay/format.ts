// The lines of a replay. docs/replays.md describes them for readers in other languages.
import * as z from "zod";
import { shapeSchema } from "../core/shapes.ts";
import { modelTurnSchema, modelUsageSchema } from "./model-record.ts";

export const REPLAY_FORMAT = 1;
export const MAX_REPLAY_BYTES = 500 * 1024 * 1024;
export const MAX_FRAME_BYTES = 100 * 1024 * 1024;

const index = z.number().int().min(0);

const statementSchema = z.object({
  opening: z.number(),
  closing: z.number(),
  flows: z.record(z.string(), z.number()),
});

const frameSchema = z.object({
  scores: z.array(z.number()),
  ledger: z.array(statementSchema),
  shields: z.array(z.number()).optional(),
  scene: z.unknown(),
  shapes: z.array(shapeSchema).optional(),
});

const identitySchema = z.object({
  name: z.string(),
  kind: z.string(),
  /** The player as it was written, such as `./bot.ts`. */
  source: z.string(),
  /** SHA-256 of what played: a bot's frozen files and parameters, or a model and its settings. */
  hash: z.string(),
  params: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])).optional(),
});

const limitsSchema = z.object({ turnMs: z.number(), bankMs: z.number(), startMs: z.number() });

const reportSchema = z.object({
  ms: z.number().optional(),
  /** The counted work that a bot used. */
  compute: z.number().optional(),
  log: z.array(z.string()).optional(),
  draw: z.array(shapeSchema).optional(),
  note: z.string().optional(),
  model: modelTurnSchema.optional(),
});

const faultSchema = z.object({ cause: z.string(), detail: z.string() });
const forfeitsSchema = z.array(faultSchema.extend({ player: index }));

const haltSchema = z.object({
  status: z.enum(["void", "stopped"]),
  reason: z.string(),
  detail: z.string(),
});

export const headerSchema = z.object({
  format: z.literal(REPLAY_FORMAT),
  game: z.string(),
  rulesVersion: index,
  version: z.string(),
  seed: z.number().int(),
  config: z.unknown(),
  /** The preset that the config started from. */
  preset: z.string().optional(),
  /** The names of the plug-ins that took part. A replay never loads them. */
  plugins: z.array(z.string()).optional(),
  players: z.array(identitySchema),
  limits: limitsSchema,
  /** A simulation ends after this many sub-steps, whatever the game's own ending. */
  substepLimit: index.optional(),
  /** The world before the first turn. */
  frame: frameSchema,
});

export const turnSchema = z.object({
  turn: index,
  /** What was changed in a running simulation, just before this turn. */
  change: z.record(z.string(), z.unknown()).optional(),
  /** As each player gave them; null for one who has forfeited. */
  orders: z.array(z.unknown()),
  /** Of the world after this turn, as is the frame. */
  hash: z.string(),
  events: z.array(z.looseObject({ type: z.string(), substep: index, player: index.optional() })),
  rejected: z.array(z.object({ player: index, path: z.string(), reason: z.string() })),
  frame: frameSchema,
  /** By player. Left out when nobody has anything to report. */
  reports: z.array(reportSchema).optional(),
  forfeits: forfeitsSchema.optional(),
});

/** A turn that was asked for but not played. With it, the digest covers how the match ended. */
export const interruptionSchema = z.object({
  interruption: z.object({
    turn: index,
    reports: z.array(reportSchema).optional(),
    forfeits: forfeitsSchema.optional(),
    halt: haltSchema.optional(),
  }),
});

const playerResultSchema = z.object({
  name: z.string(),
  score: z.number(),
  /** From 1. Only a finished match has ranks. */
  rank: index.nullable(),
  rejectedOrders: index,
  forfeit: faultSchema.extend({ turn: index }).nullable(),
  ledger: statementSchema,
  /** For a counted bot: its work in all turns together, and in its busiest one. */
  compute: z.object({ total: z.number(), peak: z.number() }).optional(),
  model: modelUsageSchema.optional(),
});

const resultSchema = z.object({
  game: z.string(),
  seed: z.number(),
  turns: index,
  status: z.enum(["finished", "void", "stopped"]),
  reason: z.string(),
  /** What went wrong, when the match did not finish. */
  detail: z.string().optional(),
  winner: index.nullable(),
  hash: z.string(),
  players: z.array(playerResultSchema),
});

export const footerSchema = z.strictObject({ result: resultSchema, digest: z.string() });

export type Identity = z.infer<typeof identitySchema>;
export type TimeLimits = z.infer<typeof limitsSchema>;
/** What a player did in a turn, apart from its orders. */
export type Report = z.infer<typeof reportSchema>;
export type Halt = z.infer<typeof haltSchema>;
export type PlayerResult = z.infer<typeof playerResultSchema>;
export type MatchResult = z.infer<typeof resultSchema>;

export type Header = z.infer<typeof headerSchema>;
export type TurnLine = z.infer<typeof turnSchema>;
export type Interruption = z.infer<typeof interruptionSchema>["interruption"];
export type Footer = z.infer<typeof footerSchema>;
export type ReplayLine = Header | TurnLine | { interruption: Interruption } | Footer;

/** The players' side of a turn, whether or not it came to be played. */
export type Conduct = Pick<TurnLine, "reports" | "forfeits">;

export interface Replay {
  header: Header;
  turns: TurnLine[];
  interruption?: Interruption;
  /** Missing when the match was cut off. */
  footer?: Footer;
  /** What the lines before the footer really add up to. */
  digest: string;
}
