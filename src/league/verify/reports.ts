// Holds what a league published to its stored matches.
import { createReadStream, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mapValues } from "../../core/data.ts";
import { ERGON_VERSION } from "../../core/version.ts";
import { onFile } from "../../files/disk.ts";
import {
  DATABASE_FILE,
  REPORT_FILE,
  SITE_FILES,
  SUMMARY_FILE,
  TABLE_FILE,
} from "../../files/league-folder.ts";
import { compareReporter } from "../compare/reporter.ts";
import { evalReporter } from "../eval/reporter.ts";
import type { Plan } from "../plan.ts";
import { hashOfReport, pausing, type Records, type Reporter } from "../reporter.ts";
import type { Summary } from "../summary.ts";
import { sweepReporter } from "../sweep/reporter.ts";
import { tournamentReporter } from "../tournament/reporter.ts";
import { tuneReporter } from "../tune/reporter.ts";
import { differenceOf } from "./difference.ts";

export const REPORTERS: Record<Plan["command"], Reporter<Plan, Summary>> = {
  compare: compareReporter,
  tournament: tournamentReporter,
  eval: evalReporter,
  sweep: sweepReporter,
  tune: tuneReporter,
};

export interface CheckedReports {
  complete: boolean;
  isPageChecked: boolean;
  problems: string[];
}

/** Gives what is wrong with a file, if anything. */
type Check = (file: string) => Promise<string | undefined> | string | undefined;

/** Works the results out afresh, and lists each place that says otherwise. */
export async function checkReports(folder: string, records: Records): Promise<CheckedReports> {
  const { plan, store } = records;
  const reporter = REPORTERS[plan.command];
  const summary = await reporter.summarise(records, pausing());
  const seal = store.note("seal");
  // Another Ergon lays the same figures out in another way, so its files are held to its seal.
  const isOwnLayout = plan.version === ERGON_VERSION && (!seal || seal.reports !== undefined);
  const byHash =
    (name: string, pieces: () => Iterable<string>): Check =>
    async (file) => {
      const expected = isOwnLayout ? await hashOfReport(pieces()) : seal?.reports?.[name];
      if (expected === undefined) return undefined;
      const actual = await hashOfReport(createReadStream(file, "utf8")).catch(() => "");
      return faultUnless(actual === expected);
    };
  const table = (): string => reporter.csv(summary);
  const checks: Record<string, Check> = {
    [DATABASE_FILE]: () =>
      seal
        ? (differenceOf(seal.summary, summary) ??
          (seal.digest === store.digest() ? undefined : "it was edited after the run"))
        : undefined,
    [SUMMARY_FILE]: (file) => differenceOfJson(textOf(file), summary),
    [TABLE_FILE]: isOwnLayout
      ? byHash(TABLE_FILE, () => [table()])
      : (file) => faultUnless(hasLeadingColumnsOf(textOf(file), table())),
    [REPORT_FILE]: byHash(REPORT_FILE, () => [reporter.html(summary)]),
    ...(plan.published && {
      [SITE_FILES.front]: byHash(REPORT_FILE, () => [reporter.html(summary)]),
    }),
    // A run that was stopped before its seal may have left a table half written.
    ...mapValues((seal && reporter.tables?.(records)) ?? {}, (pieces, name) =>
      byHash(name, pieces),
    ),
  };
  const problems: string[] = [];
  for (const [name, check] of Object.entries(checks)) {
    const file = join(folder, name);
    const fault = existsSync(file) ? await check(file) : undefined;
    if (fault) problems.push(`${file}: ${fault}.`);
  }
  return {
    complete: summary.complete && Boolean(seal),
    isPageChecked:
      isOwnLayout || seal?.reports !== undefined || !existsSync(join(folder, REPORT_FILE)),
    problems,
  };
}

function textOf(file: string): string {
  return onFile(file, "read", () => readFileSync(file, "utf8"));
}

function faultUnless(isSound: boolean): string | undefined {
  return isSound ? undefined : "it is not what the matches give";
}

/** Released columns keep their places, and later ones come after them. */
export function hasLeadingColumnsOf(stated: string, actual: string): boolean {
  const [own, full] = [stated, actual].map((text) => text.trim().split(/\r?\n/));
  return own.length === full.length && own.every((row, i) => `${full[i]},`.startsWith(`${row},`));
}

function differenceOfJson(text: string, summary: Summary): string | undefined {
  try {
    return differenceOf(JSON.parse(text), summary);
  } catch {
    return "it is not valid JSON";
  }
}
