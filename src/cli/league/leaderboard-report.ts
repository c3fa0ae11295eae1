import { join } from "node:path";
import type { Leaderboard } from "../../league/eval/board.ts";
import {
  gameColumns,
  headlineOf,
  recordColumns,
  scaleText,
  scoreCells,
  type Column,
} from "../../league/eval/columns.ts";
import { BOARD_FILES } from "../../files/league-folder.ts";
import { table } from "../print.ts";

export function describeLeaderboard(board: Leaderboard): string[] {
  const tableOf = (columns: Column[]): string =>
    table(
      [
        ["#", "Player", ...columns.map(([title]) => title)],
        ...board.players.map((entry) => [
          String(entry.rank ?? "-"),
          entry.name,
          ...columns.map(([, cell]) => cell(entry)),
        ]),
      ],
      2,
    );
  const overall: Column[] = [
    ["Score", (entry) => scoreCells(entry)[0]],
    ["95% interval", (entry) => scoreCells(entry)[1]],
  ];
  return [
    `${headlineOf(board)}\n${scaleText(board)}`,
    tableOf([...overall, ...gameColumns(board)]),
    tableOf(recordColumns(board)),
  ];
}

export function describeBoardFiles(out: string): string {
  return `Reports: ${join(out, BOARD_FILES.page)}, ${join(out, BOARD_FILES.csv)}`;
}
