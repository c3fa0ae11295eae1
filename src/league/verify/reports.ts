// Holds what a league published to its stored matches.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isList, isRecord, type Path } from "../../core/data.ts";
import { pathText } from "../../core/schema/problems.ts";
import { ERGON_VERSION } from "../../core/version.ts";
import { quote } from "../../core/wording.ts";
import { onFile } from "../../files/disk.ts";
import { DATABASE_FILE, REPORT_FILE, SUMMARY_FILE, TABLE_FILE } from "../../files/league-folder.ts";
import { compareReporter } from "../compare/reporter.ts";
import type { Reporter } from "../league.ts";
import type { Plan } from "../plan.ts";
import type { Store } from "../store/store.ts";
import type { Summary } from "../summary.ts";
import { sweepReporter } from "../sweep/reporter.ts";
import { tournamentReporter } from "../tournament/reporter.ts";

const REPORTERS: Record<Plan["command"], Reporter<Plan, Summary>> = {
  compare: compareReporter,
  tournament: tournamentReporter,
  sweep: sweepReporter,
};

/** Works the results out afresh, and lists each place that says otherwise. */
export function checkReports(
  folder: string,
  plan: Plan,
  store: Store,
): { complete: boolean; problems: string[] } {
  const reporter = REPORTERS[plan.command];
  const summary = reporter.summarise(plan, store);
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
  // Another version may lay the same figures out in another way.
  const unlike = (expected: string) => (text: string) =>
    plan.version === ERGON_VERSION &&
    text.replaceAll("\r\n", "\n") !== expected.replaceAll("\r\n", "\n")
      ? "it is not what the matches give"
      : undefined;
  const faults = {
    [DATABASE_FILE]:
      seal &&
      (differenceOf(seal.summary, summary) ??
        (seal.digest === store.digest() ? undefined : "it was edited after the run")),
    [SUMMARY_FILE]: inFile(SUMMARY_FILE, (text) => differenceOfJson(text, summary)),
    [TABLE_FILE]: inFile(TABLE_FILE, unlike(reporter.csv(summary))),
    [REPORT_FILE]: inFile(REPORT_FILE, unlike(reporter.html(summary))),
  };
  return {
    complete: summary.complete && Boolean(seal),
    problems: Object.entries(faults).flatMap(([name, fault]) =>
      fault ? `${join(folder, name)}: ${fault}.` : [],
    ),
  };
}

function differenceOfJson(text: string, summary: Summary): string | undefined {
  try {
    return differenceOf(JSON.parse(text), summary);
  } catch {
    return "it is not valid JSON";
  }
}

/** Only what was stated is checked, since a later Ergon may work out more. */
function differenceOf(stated: unknown, actual: unknown, path: Path = []): string | undefined {
  const isLikeList = isList(stated) && isList(actual) && stated.length === actual.length;
  if (!isLikeList && !(isRecord(stated) && isRecord(actual))) {
    if (stated === actual) return undefined;
    const show = (value: unknown): string =>
      isList(value) ? `a list of ${value.length}` : quote(value);
    return `${pathText(path) || "it"} is ${show(stated)}, but the matches give ${show(actual)}`;
  }
  for (const [key, value] of Object.entries(stated)) {
    const found = differenceOf(value, (actual as Record<string, unknown>)[key], [...path, key]);
    if (found) return found;
  }
  return undefined;
}
