// What all leagues share: check, open the folder, play what is missing, report.
import { randomUUID } from "node:crypto";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { sha256Hex } from "../core/determinism/hash.ts";
import { ERGON_VERSION } from "../core/version.ts";
import { codeIn, sourceOf } from "../files/game-module.ts";
import { identityOf } from "../match/player.ts";
import type { Entrant } from "../players/entrant.ts";
import { enter, namesBotFiles, withEarlierNames } from "./entrants.ts";
import { MAX_MATCHES } from "./limits.ts";
import { openPool, requireOnePlaceToPlay } from "./open-executor.ts";
import type { LeagueOptions } from "./options.ts";
import { seedFrom, type CommonPlan, type Plan } from "./plan.ts";
import { botSettingsOf } from "./play/bot-settings.ts";
import type { Pool } from "./play/pool.ts";
import { publish } from "./publish.ts";
import { pausing, type Reporter } from "./reporter.ts";
import { Run, type Schedule } from "./run.ts";
import { requireContinuable } from "./store/changes.ts";
import { withStoredConfigs } from "./store/configs.ts";
import { Folder } from "./store/folder.ts";
import type { Store } from "./store/store.ts";
import type { RunReport, Summary } from "./summary.ts";
import { requireSamePlay } from "./upgrade.ts";

export interface League<OwnPlan extends Plan, OwnSummary extends Summary> {
  game: Game;
  options: LeagueOptions;
  /** The command's own part of the plan. */
  terms: Omit<OwnPlan, "version" | "game" | "seed" | "preset" | "bots" | "entrants">;
  reporter: Reporter<OwnPlan, OwnSummary>;
  /** The players, if they are already frozen and tried out. */
  entrants?: Entrant[];
  /** Throws if these cannot play this league, before anything is written. */
  checkEntrants?: (entrants: readonly Entrant[]) => void;
  schedule?: (plan: OwnPlan, store: Store) => Schedule;
  onSummarising?: (progress: { done: number; total: number }) => void;
}

export async function runLeague<OwnPlan extends Plan, OwnSummary extends Summary>(
  league: League<OwnPlan, OwnSummary>,
): Promise<OwnSummary & RunReport> {
  const { game, options, terms } = league;
  requireOnePlaceToPlay(options);
  // A bot is entered by other processes, and meanwhile the threads can load the engine.
  const startsEarly =
    options.queue === undefined && !league.entrants && namesBotFiles(game, options);
  const pool = startsEarly ? await openPool(options.workers, terms.rounds) : undefined;
  try {
    return await playAndReport(league, pool);
  } finally {
    await pool?.close();
  }
}

async function playAndReport<OwnPlan extends Plan, OwnSummary extends Summary>(
  league: League<OwnPlan, OwnSummary>,
  pool: Pool | undefined,
): Promise<OwnSummary & RunReport> {
  const { game, options, reporter } = league;
  const entered = league.entrants ?? (await enter(game, options));
  league.checkEntrants?.(entered);
  const folder = new Folder(options.out);
  try {
    const { store } = folder;
    const { plan, entrants } = planFor(league, entered, store);
    const tables = reporter.tables?.({ game, plan, store }) ?? {};
    folder.requireOwn(Object.keys(tables));
    await requireSamePlay({ game, plan, store }, entrants, options);
    store.begin(plan);
    folder.removeReports(Object.keys(tables));
    const run = new Run(game, entrants, plan, folder, { ...options, pool });
    const report = await run.play(league.schedule?.(plan, store));
    const summary = await reporter.summarise({ game, plan, store }, pausing(league.onSummarising));
    if (options.out !== undefined) await publish(folder, summary, reporter, tables);
    return { ...summary, ...report, status: summary.complete ? "finished" : report.status };
  } finally {
    folder.close();
  }
}

/** The plan under which these entrants go on from what is stored. It changes nothing. */
export function planFor<OwnPlan extends Plan, OwnSummary extends Summary>(
  { game, options, terms }: League<OwnPlan, OwnSummary>,
  entered: readonly Entrant[],
  store: Store,
): { plan: OwnPlan; entrants: Entrant[] } {
  if (store.plan()?.published)
    throw new InputError(
      `${options.out ?? ""}: this is a published site. Choose another --out folder.`,
    );
  const entrants = withEarlierNames(entered, options.players, store);
  const wanted = {
    ...terms,
    version: ERGON_VERSION,
    game: identify(game),
    preset: options.preset,
    bots: botSettingsOf(options),
    seed: options.seed ?? store.plan()?.seed ?? seedFrom(randomUUID()),
    entrants: entrants.map(identityOf),
  } as OwnPlan;
  requireContinuable(store, wanted, game);
  return { plan: withStoredConfigs(wanted, [...store.configs().values()], game), entrants };
}

export function requireFewEnough(matches: number, advice: string, limit = MAX_MATCHES): void {
  if (matches <= limit) return;
  const [asked, most] = [matches, limit].map((count) => count.toLocaleString("en"));
  throw new InputError(`This would play ${asked} matches, and the limit is ${most}. ${advice}`);
}

function identify(game: Game): CommonPlan["game"] {
  const code = codeIn(sourceOf(game));
  const hash = code.length > 0 ? sha256Hex(code.join("\n")) : undefined;
  const plugins = game.plugins.length > 0 ? game.plugins.map(({ name }) => name) : undefined;
  return { name: game.name, rulesVersion: game.rulesVersion, plugins, hash };
}
