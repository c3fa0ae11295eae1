import type { Command } from "commander";
import { leaderboard } from "../../league/eval/public.ts";
import { describeBoardFiles, describeLeaderboard } from "../league/leaderboard-report.ts";
import { withExamples, withJsonFlag } from "../options.ts";
import { say, sayJson } from "../print.ts";

export function define(command: Command): void {
  command
    .description("merge the results of separate evaluations into one page and CSV")
    .argument("<folder...>", "the --out folders of ergon eval")
    .option("--out <folder>", "where to write the page, the CSV and the JSON")
    .action(run);
  withExamples(withJsonFlag(command), "ergon leaderboard runs/* --out site");
}

async function run(
  folders: string[],
  { out, json }: { out?: string; json?: boolean },
): Promise<void> {
  const board = await leaderboard(folders, { out });
  const where =
    out === undefined ? "For a page and a CSV, add --out <folder>." : describeBoardFiles(out);
  if (json) sayJson({ ...board, out: out ?? null });
  else say([...describeLeaderboard(board), where].join("\n\n"));
}
