// An evaluation's folder holds a manifest, a league's folder for each game, and their leaderboard.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { InputError } from "../../core/errors.ts";
import { decodeText } from "../../core/text.ts";
import { onFile, readBytes, writeAtomically } from "../../files/disk.ts";
import { BOARD_FILES, DATABASE_FILE, MANIFEST_FILE } from "../../files/league-folder.ts";
import { requireGame } from "../../games/index.ts";
import { NOTHING_SPENT, type Spending } from "../../replay/model-record.ts";
import { Store } from "../store/store.ts";
import type { Evaluation, Leaderboard } from "./board.ts";
import { boardCsv, boardPage } from "./page.ts";
import { summarise, type EvalSummary } from "./results.ts";
import { SUITE_GAMES } from "./suite.ts";

const MANIFEST_FORMAT = 1;
const MAX_MANIFEST_BYTES = 1024 * 1024;

const manifestSchema = z.object({
  format: z.literal(MANIFEST_FORMAT),
  suite: z.string(),
  seed: z.number().int(),
});

export type Manifest = Omit<z.infer<typeof manifestSchema>, "format">;

export function manifestIn(folder: string): Manifest | undefined {
  const file = join(folder, MANIFEST_FILE);
  if (!existsSync(file)) return undefined;
  const text = decodeText(readBytes(file, MAX_MANIFEST_BYTES));
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch {
    throw new InputError(`${file}: this is damaged, or is not of format ${MANIFEST_FORMAT}.`);
  }
}

export function requireManifest(folder: string): Manifest {
  const manifest = manifestIn(folder);
  if (manifest) return manifest;
  throw new InputError(
    `${folder}: this is not the --out folder of an evaluation, as it has no ${MANIFEST_FILE}.`,
  );
}

/** Also removes the leaderboard, so that a run which is killed leaves none that is out of date. */
export function beginIn(folder: string, { suite, seed }: Manifest): void {
  const manifest = { format: MANIFEST_FORMAT, suite, seed };
  writeAtomically(join(folder, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`);
  for (const file of Object.values(BOARD_FILES).map((name) => join(folder, name)))
    onFile(file, "write", () => rmSync(file, { force: true }));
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

/** By the name of the file. */
export function reportsOf(board: Leaderboard): Record<string, string> {
  return {
    [BOARD_FILES.json]: `${JSON.stringify(board, null, 2)}\n`,
    [BOARD_FILES.csv]: boardCsv(board),
    [BOARD_FILES.page]: boardPage(board),
  };
}

export function writeBoard(folder: string, board: Leaderboard): void {
  for (const [name, text] of Object.entries(reportsOf(board)))
    writeAtomically(join(folder, name), text);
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
