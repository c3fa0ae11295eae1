import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { parseOrThrow } from "../../core/schema/problems.ts";
import { plural } from "../../core/wording.ts";
import { DATABASE_FILE, isLeagueFolder, REPORT_FILE } from "../../files/league-folder.ts";
import { rulesOf } from "../../replay/rules.ts";
import type { Verdict } from "../../replay/verify.ts";
import { leagueSchema } from "../options.ts";
import type { Records } from "../reporter.ts";
import { DamagedResultsError } from "../store/database.ts";
import { Store } from "../store/store.ts";
import { checkMatches, type CheckedMatches, type CheckingOptions } from "./matches.ts";
import { checkReports, type CheckedReports } from "./reports.ts";

export interface LeagueVerdict {
  status: Verdict["status"];
  message: string;
  /** All that are stored, and how many of them have a replay. */
  matches: number;
  replays: number;
  problems: string[];
  /** SHA-256 of the plan and every match, with its replay's digest. */
  digest: string | null;
}

export interface VerifyLeagueOptions extends CheckingOptions {
  /** A game of your own, or one with plug-ins, must be given: a folder never loads code. */
  game?: Game;
}

const NOTHING_CHECKED = { matches: 0, replays: 0, problems: [], digest: null };

export async function verifyLeague(
  folder: string,
  options: VerifyLeagueOptions = {},
): Promise<LeagueVerdict> {
  parseOrThrow(leagueSchema.pick({ workers: true }), { workers: options.workers }, "verifyLeague");
  const file = join(folder, DATABASE_FILE);
  if (!existsSync(file) && isLeagueFolder(folder))
    return failedFor(`${file}: this is missing, so nothing vouches for the reports beside it.`);
  if (!existsSync(file))
    throw new InputError(
      `${folder}: this is not a league's folder, as it has no ${DATABASE_FILE}.`,
    );
  let store: Store | undefined;
  try {
    store = new Store(file);
    return await examine(folder, store, options);
  } catch (error) {
    if (!(error instanceof DamagedResultsError)) throw error;
    return failedFor(error.message);
  } finally {
    store?.close();
  }
}

function failedFor(problem: string): LeagueVerdict {
  return { ...NOTHING_CHECKED, status: "failed", message: "1 problem", problems: [problem] };
}

async function examine(
  folder: string,
  store: Store,
  options: VerifyLeagueOptions,
): Promise<LeagueVerdict> {
  const plan = store.plan();
  if (!plan) return { ...NOTHING_CHECKED, status: "unfinished", message: "its run never began" };
  const { name, rulesVersion, plugins } = plan.game;
  const game = rulesOf({ game: name, rulesVersion, plugins, version: plan.version }, options.game);
  if (typeof game === "string") return { ...NOTHING_CHECKED, status: "other-rules", message: game };

  const { found, reports } = await checkRecords(folder, { game, plan, store }, options);
  const problems = [...found.problems, ...(reports?.problems ?? [])];
  const facts = { ...found, problems, digest: store.digest() };
  if (problems.length > 0)
    return { status: "failed", message: plural(problems.length, "problem"), ...facts };
  if (reports?.complete) {
    const caveat = reports.isPageChecked
      ? ""
      : `. Its ${REPORT_FILE} was laid out by Ergon ${plan.version}, and is not checked`;
    return { status: "verified", message: describeProof(found) + caveat, ...facts };
  }
  const message = `its run has more to play. So far, ${describeProof(found)}`;
  return { status: "unfinished", message, ...facts };
}

/** Results can be worked out only from sound rows. That is done while the threads are still busy. */
async function checkRecords(
  folder: string,
  records: Records,
  options: CheckingOptions,
): Promise<{ found: CheckedMatches; reports?: CheckedReports }> {
  let reporting: Promise<CheckedReports> | undefined;
  let settling: Promise<unknown> | undefined;
  const found = await checkMatches(folder, records, options, () => {
    reporting = checkReports(folder, records);
    settling = Promise.allSettled([reporting]);
  }).finally(() => settling);
  return { found, reports: await reporting };
}

function describeProof({ matches, replays }: Pick<LeagueVerdict, "matches" | "replays">): string {
  const sums = `the results follow from ${plural(matches, "match", "matches")}`;
  if (replays === matches) return `${sums}, whose replays all follow the rules`;
  return `${sums}, but ${replays === 0 ? "none" : `only ${replays}`} of them could be played again from a replay`;
}
