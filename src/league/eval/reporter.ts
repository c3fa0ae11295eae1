import type { PlanOf } from "../plan.ts";
import type { Reporter } from "../reporter.ts";
import { page } from "../reports/page.ts";
import { boardOf, type Leaderboard } from "./board.ts";
import { headlineOf, scaleText } from "./columns.ts";
import { boardCsv, boardSections } from "./page.ts";
import { summarise, type EvalSummary } from "./results.ts";

export const evalReporter: Reporter<PlanOf<"eval">, EvalSummary> = {
  summarise,
  csv: (summary) => boardCsv(boardOfGame(summary)),
  html(summary) {
    const board = boardOfGame(summary);
    const heading = { kind: "Evaluation", title: headlineOf(board), lead: scaleText(board) };
    return page({ ...heading, summary }, boardSections(board));
  },
};

function boardOfGame(summary: EvalSummary): Leaderboard {
  return boardOf(summary.suite, [{ folder: ".", summaries: [summary] }]);
}
