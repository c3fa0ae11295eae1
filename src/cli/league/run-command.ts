// Runs a league from the command line: its progress, its Ctrl-C, and how its ending is told.
import { join } from "node:path";
import { shortenError } from "../../core/wording.ts";
import { REPORT_FILE, TABLE_FILE } from "../../files/league-folder.ts";
import { findGame } from "../../games/index.ts";
import type { LeagueOptions } from "../../league/options.ts";
import { forfeitText, settingsOf } from "../../league/reports/conditions.ts";
import { dollars, grouped } from "../../league/reports/figures.ts";
import type { RunReport, Summary } from "../../league/summary.ts";
import { EXIT, stopSignal } from "../exit.ts";
import { commandLine, indent, say, sayJson, warn, withOperands } from "../print.ts";
import type { Progress } from "../progress.ts";

const LONGEST_DETAIL = 600;

const EXIT_CODES = {
  finished: EXIT.done,
  interrupted: EXIT.interrupted,
  halted: EXIT.serviceFailed,
};

interface LeagueCommand<Options, Result> {
  play: (options: Options) => Promise<Result>;
  options: Options;
  progress: Progress;
  json: boolean | undefined;
  /** The paragraphs of the result. */
  describe: (result: Result) => string[];
  /** More fields for `--json`. */
  extras?: (result: Result) => object;
}

export async function runLeagueCommand<
  Options extends Pick<LeagueOptions, "models">,
  Result extends Summary & RunReport,
>({
  play,
  options,
  progress,
  json,
  describe,
  extras,
}: LeagueCommand<Options, Result>): Promise<void> {
  const result = await playShowing(progress, play, options);
  if (json) sayJson({ ...result, ...extras?.(result) });
  else say([...describe(result), ...describeForfeits(result), describeRun(result)].join("\n\n"));
  endRun(result);
}

/** Plays with a progress bar and notices above it, until Ctrl-C. */
export function playShowing<Options extends Pick<LeagueOptions, "models">, Result>(
  progress: Progress,
  play: (options: Options) => Promise<Result>,
  options: Options,
): Promise<Result> {
  const onNotice = (notice: string): void => progress.warn(notice);

  const models = { ...options.models, onNotice };
  return play({
    onProgress: progress.follow,
    ...options,
    models,
    onNotice,
    signal: stopSignal(),
  }).finally(() => progress.stop());
}

export function endRun(report: RunReport): void {
  if (report.status !== "finished") warn(`\n${explainEarlyEnd(report)}`);
  process.exitCode = EXIT_CODES[report.status];
}

export function describeFirstForfeits(forfeits: Summary["firstForfeits"]): string[] {
  return forfeits.map(
    ({ name, turn, cause, detail }) =>
      `${name}'s first forfeit came in turn ${turn} (${cause}):\n${indent(shortenError(detail, LONGEST_DETAIL))}`,
  );
}

export function describePayment({ tokens, cost }: RunReport["spent"]): string[] {
  const price = cost === null ? "at an unknown price" : dollars(cost);
  return tokens > 0 ? [`Paid:    ${grouped(tokens)} tokens, ${price}`] : [];
}

function describeForfeits(summary: Summary): string[] {
  const firsts = describeFirstForfeits(summary.firstForfeits);
  return firsts.length > 0 ? [forfeitText(summary), ...firsts] : [];
}

function describeRun(result: Summary & RunReport): string {
  const { seed, spent, out, played, game, rulesVersion } = result;
  const lines = settingsOf(result).map(
    ([title, items]) => `${`${title}:`.padEnd(8)} ${items.join(`\n${" ".repeat(9)}`)}`,
  );
  if (rulesVersion < (findGame(game)?.rulesVersion ?? 0))
    lines.push(`Rules:   version ${rulesVersion}, which is not the newest`);
  lines.push(`Seed:    ${seed}`, ...describePayment(spent));
  if (out === null) return lines.join("\n");
  return [
    ...lines,
    `Played:  ${grouped(played)} in this run`,
    `Reports: ${join(out, REPORT_FILE)}, ${join(out, TABLE_FILE)}`,
    `Browse:  ${commandLine(["ergon", "view", ...withOperands([out])])}`,
  ].join("\n");
}

function explainEarlyEnd({ status, halts, out }: RunReport): string {
  const causes = new Set(
    halts.map(
      ({ status, detail }) =>
        `A match ${status === "void" ? "is void" : "was stopped"}, and is not rated. ${detail}`,
    ),
  );
  const how = halts.some(({ reason }) => reason === "spending-limit")
    ? "with a higher limit to continue, as the limit counts all the runs on this folder"
    : "to continue";
  const advice =
    out === null
      ? "Nothing was kept. With --out <folder>, a run can be continued."
      : `All that was finished is kept. Run the same command again ${how}.`;
  return [...(status === "interrupted" ? ["Interrupted."] : []), ...causes, advice].join("\n");
}
