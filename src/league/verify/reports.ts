// Holds what a league published to its stored matches.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ERGON_VERSION } from "../../core/version.ts";
import { onFile } from "../../files/disk.ts";
import { DATABASE_FILE, REPORT_FILE, SUMMARY_FILE, TABLE_FILE } from "../../files/league-folder.ts";
import { compareReporter } from "../compare/reporter.ts";
import { evalReporter } from "../eval/reporter.ts";
import type { Plan } from "../plan.ts";
import { hashOfReport, pausing, type Records, type Reporter } from "../reporter.ts";
import type { Summary } from "../summary.ts";
import { sweepReporter } from "../sweep/reporter.ts";
import { tournamentReporter } from "../tournament/reporter.ts";
import { differenceOf } from "./difference.ts";

const REPORTERS: Record<Plan["command"], Reporter<Plan, Summary>> = {
  compare: compareReporter,
  tournament: tournamentReporter,
  eval: evalReporter,
  sweep: sweepReporter,
};

/** Works the results out afresh, and lists each place that says otherwise. */
export async function checkReports(
  folder: string,
  records: Records,
): Promise<{ complete: boolean; isPageChecked: boolean; problems: string[] }> {
  const { plan, store } = records;
  const reporter = REPORTERS[plan.command];
  const summary = await reporter.summarise(records, pausing());
  const seal = store.note("seal");
  const inFile = (
    name: string,
    faultOf: (text: string) => string | undefined,
  ): string | undefined => {
    const file = join(folder, name);
    return existsSync(file)
      ? faultOf(onFile(file, "read", () => readFileSync(file, "utf8")))
      : undefined;
  };
  // Another Ergon lays the same figures out in another way, so its page is held to its seal.
  const isOwnLayout = plan.version === ERGON_VERSION && (!seal || seal.reports !== undefined);
  const page = isOwnLayout ? hashOfReport(reporter.html(summary)) : seal?.reports?.[REPORT_FILE];
  const table = reporter.csv(summary);
  const isSoundTable = (text: string): boolean =>
    isOwnLayout ? hashOfReport(text) === hashOfReport(table) : hasLeadingColumnsOf(text, table);
  const faultUnless = (isSound: boolean): string | undefined =>
    isSound ? undefined : "it is not what the matches give";
  const faults = {
    [DATABASE_FILE]:
      seal &&
      (differenceOf(seal.summary, summary) ??
        (seal.digest === store.digest() ? undefined : "it was edited after the run")),
    [SUMMARY_FILE]: inFile(SUMMARY_FILE, (text) => differenceOfJson(text, summary)),
    [TABLE_FILE]: inFile(TABLE_FILE, (text) => faultUnless(isSoundTable(text))),
    [REPORT_FILE]: inFile(REPORT_FILE, (text) =>
      faultUnless(page === undefined || hashOfReport(text) === page),
    ),
  };
  return {
    complete: summary.complete && Boolean(seal),
    isPageChecked: page !== undefined || !existsSync(join(folder, REPORT_FILE)),
    problems: Object.entries(faults).flatMap(([name, fault]) =>
      fault ? `${join(folder, name)}: ${fault}.` : [],
    ),
  };
}

/** Released columns keep their places, and later ones come after them. */
function hasLeadingColumnsOf(stated: string, actual: string): boolean {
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
