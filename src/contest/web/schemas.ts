// The JSON of the API. The routes' checks, the OpenAPI description and the pages all follow from it.
import * as z from "zod";
import { PHASES } from "../scheduler.ts";
import { MAX_PAGE_SIZE } from "../limits.ts";
import { MATCH_KINDS, RESULTS } from "../store/matches.ts";
import { VERSION_STATUSES } from "../store/versions.ts";

const count = z.number().int().min(0);
const time = z.iso.datetime();
const messages = z.array(z.object({ message: z.string() }));
const rating = {
  rating: z.number().describe("In Elo, with the field's mean at 0."),
  low: z.number().describe("The lower end of its 95% interval."),
  high: z.number(),
};

export const idSchema = z.coerce.number().int().min(1);

export const problemsSchema = z.object({ problems: messages });

export const overviewSchema = z.object({
  title: z.string(),
  game: z.string(),
  phase: z.enum(PHASES),
  deadline: time.nullable(),
  pairsInPlay: count.describe("0 while the ladder rests."),
  commitment: z.string().describe("SHA-256 of the final's `salt:seed`."),
});

export const rulesSchema = z.object({
  game: z.string(),
  rulesVersion: count,
  preset: z.string().nullable(),
  config: z.record(z.string(), z.unknown()),
  briefing: z.string().describe("The rules, in Markdown."),
  limits: z.record(z.string(), z.union([z.number(), z.string()])),
  kits: z.array(z.string()),
});

export const standingSchema = z.object({
  rank: count.nullable(),
  name: z.string(),
  ...rating,
  matches: count,
  points: z.number(),
  version: count,
  baseline: z.boolean(),
  settled: z.boolean(),
});

export const teamSchema = z.object({
  name: z.string(),
  baseline: z.boolean(),
  standing: standingSchema.nullable(),
  history: z.array(z.object({ at: time, version: count, ...rating })),
});

export const matchQuerySchema = z.object({
  team: z.string().optional(),
  opponent: z.string().optional().describe("Needs `team`."),
  result: z.enum(RESULTS).optional().describe("For `team`."),
  kind: z.enum(MATCH_KINDS).optional(),
  before: idSchema.optional().describe("Only matches with a lower id: the next page."),
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(100),
});

/** What has an entry for each player is in the order of the seats. */
export const matchSchema = z.object({
  id: count,
  kind: z.enum(MATCH_KINDS),
  at: time,
  players: z.array(z.string()),
  versions: z.array(count),
  scores: z.array(z.number()),
  forfeits: z.array(z.string().nullable()),
  winner: count.nullable().describe("A seat, or null for a draw."),
  turns: count,
  reason: z.string(),
  hasReplay: z.boolean(),
});

export const matchesSchema = z.object({ matches: z.array(matchSchema) });

export const versionSchema = z.object({
  version: count,
  status: z.enum(VERSION_STATUSES),
  problems: messages,
  warnings: messages,
  active: z.boolean(),
  file: z.string(),
  bytes: count,
  at: time,
});

export const ownTeamSchema = z.object({ name: z.string(), versions: z.array(versionSchema) });

export const invitationSchema = z.object({
  name: z.string(),
  token: z.string(),
  inviteUrl: z.string(),
});

export const rosterSchema = z.object({
  teams: z.array(
    z.object({
      name: z.string(),
      activeVersion: count.nullable().describe("Null while it has no working bot."),
      latest: versionSchema.nullable(),
    }),
  ),
  isSignupOpen: z.boolean(),
  troubles: z.array(z.string()).describe("What is going wrong in the background."),
});

export const finalSchema = z.object({
  phase: z.enum(PHASES),
  commitment: z.string(),
  progress: z.object({ done: count, total: count }),
  seed: z.number().nullable(),
  salt: z.string().nullable(),
  site: z.string().nullable(),
  standings: z.array(
    z.object({
      rank: count,
      name: z.string(),
      ...rating,
      wins: count,
      draws: count,
      losses: count,
    }),
  ),
});

export type FinalView = z.infer<typeof finalSchema>;
export type MatchFilter = z.infer<typeof matchQuerySchema>;
export type MatchView = z.infer<typeof matchSchema>;
export type Overview = z.infer<typeof overviewSchema>;
export type OwnTeam = z.infer<typeof ownTeamSchema>;
export type Roster = z.infer<typeof rosterSchema>;
export type RulesView = z.infer<typeof rulesSchema>;
export type TeamView = z.infer<typeof teamSchema>;
export type VersionView = z.infer<typeof versionSchema>;
