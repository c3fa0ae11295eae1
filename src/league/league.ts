// What compare, tournament and sweep share: check, open the folder, play what is missing, report.
import { randomUUID } from "node:crypto";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { sha256Hex } from "../core/determinism/hash.ts";
import { parseOrThrow } from "../core/schema/problems.ts";
import { ERGON_VERSION } from "../core/version.ts";
import { codeIn, loadGame, sourceOf } from "../files/game-module.ts";
import { REPORT_FILE, SUMMARY_FILE, TABLE_FILE } from "../files/league-folder.ts";
import { DEFAULT_LIMITS } from "../match/player.ts";
import { withDefaults } from "../players/bots/options.ts";
import { enter, withEarlierNames } from "./entrants.ts";
import { MAX_MATCHES } from "./limits.ts";
import { leagueSchema, type LeagueOptions } from "./options.ts";
import {
  botSettingsSchema,
  seedFrom,
  type BotSettings,
  type CommonPlan,
  type Plan,
} from "./plan.ts";
import { Run, type StoppingRule } from "./run.ts";
import { Folder } from "./store/folder.ts";
import type { Store } from "./store/store.ts";
import type { RunReport, Summary } from "./summary.ts";

/** What makes one command's results out of its plan and its matches. */
export interface Reporter<OwnPlan extends Plan, OwnSummary extends Summary> {
  summarise(plan: OwnPlan, store: Store): OwnSummary;
  csv(summary: OwnSummary): string;
  html(summary: OwnSummary): string;
}

export interface League<OwnPlan extends Plan, OwnSummary extends Summary> {
  game: Game;
  options: LeagueOptions;
  /** The command's own part of the plan. */
  terms: Omit<OwnPlan, "version" | "game" | "seed" | "bots" | "entrants">;
  reporter: Reporter<OwnPlan, OwnSummary>;
  stopping?: (plan: OwnPlan, store: Store) => StoppingRule;
}

export async function runLeague<OwnPlan extends Plan, OwnSummary extends Summary>(
  league: League<OwnPlan, OwnSummary>,
): Promise<OwnSummary & RunReport> {
  const { game, options, reporter } = league;
  checkOptions(options);
  const common = { version: ERGON_VERSION, game: identify(game), bots: botSettingsOf(options) };
  const entered = await enter(game, options);
  const folder = new Folder(options.out);
  try {
    const { store } = folder;
    const entrants = withEarlierNames(entered, options.players, store.entrants());
    const plan = {
      ...league.terms,
      ...common,
      seed: options.seed ?? store.plan()?.seed ?? seedFrom(randomUUID()),
      entrants: entrants.map(({ name, kind, source, hash }) => ({ name, kind, source, hash })),
    } as OwnPlan;
    store.begin(plan);
    folder.removeReports();
    const run = new Run(game, entrants, plan, folder, options);
    const report = await run.play(league.stopping?.(plan, store));
    const summary = reporter.summarise(plan, store);
    if (options.out !== undefined) publish(folder, summary, reporter);
    return { ...summary, ...report, status: summary.complete ? "finished" : report.status };
  } finally {
    folder.close();
  }
}

export async function gameOf({ game }: Pick<LeagueOptions, "game">): Promise<Game> {
  return typeof game === "string" ? loadGame(game) : game;
}

export function requireFewEnough(matches: number, advice: string): void {
  if (matches <= MAX_MATCHES) return;
  const [asked, most] = [matches, MAX_MATCHES].map((count) => count.toLocaleString("en"));
  throw new InputError(`This would play ${asked} matches, and the limit is ${most}. ${advice}`);
}

function publish<OwnPlan extends Plan, OwnSummary extends Summary>(
  folder: Folder,
  summary: OwnSummary,
  reporter: Reporter<OwnPlan, OwnSummary>,
): void {
  folder.writeReport(SUMMARY_FILE, `${JSON.stringify(summary, null, 2)}\n`);
  folder.writeReport(TABLE_FILE, reporter.csv(summary));
  folder.writeReport(REPORT_FILE, reporter.html(summary));
  folder.store.setNote("seal", { summary, digest: folder.store.digest() });
}

function checkOptions(options: LeagueOptions): void {
  parseOrThrow(leagueSchema, options, "options");
  if (options.queue === undefined || options.workers === undefined) return;
  throw new InputError(
    "With --queue this machine plays nothing, so give --workers to ergon worker instead.",
  );
}

function botSettingsOf(options: LeagueOptions): BotSettings {
  const { turnMs = DEFAULT_LIMITS.turnMs, bankMs = DEFAULT_LIMITS.bankMs } = options.limits ?? {};
  return parseOrThrow(botSettingsSchema, { ...withDefaults(options), turnMs, bankMs }, "options");
}

function identify(game: Game): CommonPlan["game"] {
  const code = codeIn(sourceOf(game));
  const hash = code.length > 0 ? sha256Hex(code.join("\n")) : undefined;
  return { name: game.name, rulesVersion: game.rulesVersion, hash };
}
