// Shares the checking of replays among threads.
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isInputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { sourceOf } from "../../files/game-module.ts";
import { pack } from "../play/payload.ts";
import { CHECKS, type CheckName, type Finding, type GameFor, type Item } from "./checks.ts";
import type { Task } from "./verify.worker.ts";

/** Of replay files. The time that it takes to check one goes by its size. */
const BATCH_BYTES = 64 * 1024;
/** So few are done before a thread would have started. */
const FEW_BATCHES = 3;
/** For each thread. Findings come in order, so with fewer one slow batch would hold up the rest. */
const BATCHES_AHEAD = 8;

/** Gives each item with what is found of it, in their order and whatever the number of threads. */
export async function* checkAll<Name extends CheckName, Own extends Item<Name>>(
  name: Name,
  items: Iterable<Own>,
  game: GameFor<Name>,
  workers = availableParallelism(),
): AsyncGenerator<[Own, Finding<Name>]> {
  const { isFew, batches } = lookAhead(batchesOf(items));
  if (!isFew && workers > 1 && canTravel(game)) {
    yield* checkInThreads(name, batches, game, workers);
    return;
  }
  for (const batch of batches)
    for (const item of batch) yield [item, await CHECKS[name](item, game)];
}

async function* checkInThreads<Name extends CheckName, Own extends Item<Name>>(
  name: Name,
  batches: Iterable<Own[]>,
  game: Game | undefined,
  workers: number,
): AsyncGenerator<[Own, Finding<Name>]> {
  const payload = game && pack(sourceOf(game));
  const threads = new (await import("../play/threads.ts")).Threads("verify", workers);
  const check = async (items: Own[]): Promise<[Own, Finding<Name>][]> => {
    const task: Task<Name> = { name, items, game: payload };
    const findings = await threads.run<Finding<Name>[]>("check", task);
    return items.map((item, i) => [item, findings[i]]);
  };
  const underWay: ReturnType<typeof check>[] = [];
  try {
    for (const batch of batches) {
      const checking = check(batch);
      // A failure is thrown in its turn, or not at all if an earlier one has ended the work.
      checking.catch(() => undefined);
      if (underWay.push(checking) > BATCHES_AHEAD * workers) yield* (await underWay.shift()) ?? [];
    }
    for (const checking of underWay) yield* await checking;
  } finally {
    await threads.close();
  }
}

function* batchesOf<Own extends { file: string }>(items: Iterable<Own>): Generator<Own[]> {
  let batch: Own[] = [];
  let bytes = 0;
  for (const item of items) {
    batch.push(item);
    bytes += bytesOf(item.file);
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Even a file that is empty or missing takes some time. Its check tells what is wrong with it. */
function bytesOf(file: string): number {
  const least = BATCH_BYTES / 64;
  try {
    return Math.max(least, statSync(file).size);
  } catch {
    return least;
  }
}

function lookAhead<Batch>(all: Generator<Batch>): { isFew: boolean; batches: Iterable<Batch> } {
  const first: Batch[] = [];
  for (let next; first.length <= FEW_BATCHES && !(next = all.next()).done;) first.push(next.value);
  function* again(): Generator<Batch> {
    yield* first;
    yield* all;
  }
  return { isFew: first.length <= FEW_BATCHES, batches: again() };
}

/** Other threads cannot get a game or a plug-in that the calling program has itself defined. */
function canTravel(game: Game | undefined): boolean {
  try {
    if (game) sourceOf(game);
    return true;
  } catch (error) {
    if (!isInputError(error)) throw error;
    return false;
  }
}
