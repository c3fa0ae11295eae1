// An evaluation's folder holds a manifest, a league's folder for each game, and their leaderboard.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { ERGON_VERSION } from "../../core/version.ts";
import { onFile, writeAtomically } from "../../files/disk.ts";
import { BOARD_FILES, DATABASE_FILE, MANIFEST_FILE } from "../../files/league-folder.ts";
import { requireGame } from "../../games/index.ts";
import { NOTHING_SPENT, type Spending } from "../../replay/model-record.ts";
import { hashOfReport } from "../reporter.ts";
import { Store } from "../store/store.ts";
import { boardOf, type Evaluation, type Leaderboard } from "./board.ts";
import { writeManifest, type Manifest } from "./manifest.ts";
import { boardCsv, boardPage } from "./page.ts";
import { summarise, type EvalSummary } from "./results.ts";
import { SUITE_GAMES } from "./suite.ts";

/** Also removes the leaderboard, so that a run which is killed leaves none that is out of date. */
export function beginIn(folder: string, { suite, seed }: Manifest): void {
  writeManifest(folder, { suite, seed });
  for (const file of Object.values(BOARD_FILES).map((name) => join(folder, name)))
    onFile(file, "write", () => rmSync(file, { force: true }));
}

/** Writes the leaderboard of all that the folder holds. */
export async function finishIn(folder: string, manifest: Manifest): Promise<void> {
  const board = boardOf(manifest.suite, [evaluationIn(folder, manifest)]);
  writeBoard(folder, board);
  const page = { version: ERGON_VERSION, hash: await hashOfReport([boardPage(board)]) };
  writeManifest(folder, { ...manifest, page });
}

export function writeBoard(folder: string, board: Leaderboard): void {
  for (const [name, text] of Object.entries(reportsOf(board)))
    writeAtomically(join(folder, name), text);
}

/** By the name of the file. */
export function reportsOf(board: Leaderboard): Record<string, string> {
  return {
    [BOARD_FILES.json]: `${JSON.stringify(board, null, 2)}\n`,
    [BOARD_FILES.csv]: boardCsv(board),
    [BOARD_FILES.page]: boardPage(board),
  };
}

/** The scores are worked out afresh from the stored matches. */
export function evaluationIn(folder: string, manifest: Manifest): Evaluation {
  const summaries = SUITE_GAMES.flatMap(
    (name) => readStore(folder, name, (store) => summaryIn(store, name, manifest)) ?? [],
  );
  return { folder, summaries };
}

export function spentIn(folder: string, game: string): Spending {
  return readStore(folder, game, (store) => store.plan() && store.note("spent")) ?? NOTHING_SPENT;
}

function summaryIn(store: Store, name: string, { suite, seed }: Manifest): EvalSummary | undefined {
  const plan = store.plan();
  if (!plan) return undefined;
  if (
    plan.command !== "eval" ||
    plan.game.name !== name ||
    plan.suite !== suite ||
    plan.seed !== seed
  ) {
    throw new InputError(
      `${store.path ?? name}: these are not the ${name} results of the suite and seeds that ${MANIFEST_FILE} names.`,
    );
  }
  return summarise({ game: requireGame(name).withRules(plan.game.rulesVersion), plan, store });
}

function readStore<Value>(
  folder: string,
  game: string,
  read: (store: Store) => Value,
): Value | undefined {
  const file = join(folder, game, DATABASE_FILE);
  if (!existsSync(file)) return undefined;
  const store = new Store(file);
  try {
    return read(store);
  } finally {
    store.close();
  }
}
