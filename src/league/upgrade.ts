// The hash of a script, a game or a plug-in covers the code of Ergon's that it imports, so after an
// upgrade it cannot tell whether the user's own has changed. Stored matches can.
import type { Game } from "../core/game.ts";
import { ERGON_VERSION } from "../core/version.ts";
import { plural } from "../core/wording.ts";
import { sourceOf } from "../files/game-module.ts";
import type { Entrant } from "../players/entrant.ts";
import { openExecutor } from "./open-executor.ts";
import type { LeagueOptions } from "./options.ts";
import type { Plan } from "./plan.ts";
import { packEntrant, type Batch } from "./play/batch.ts";
import { pack } from "./play/payload.ts";
import { Precedents, type Precedent } from "./precedents.ts";
import { doubtsAbout, refusal, type Doubt } from "./store/changes.ts";
import type { Store } from "./store/store.ts";

/** Throws if stored matches show that code whose hash has changed was also edited. */
export async function requireSamePlay(
  { game, plan, store }: { game: Game; plan: Plan; store: Store },
  entrants: readonly Entrant[],
  { queue, workers, queueWaitSeconds: waitSeconds, onNotice, signal }: LeagueOptions,
): Promise<void> {
  const doubts = doubtsAbout(store, plan);
  if (doubts.length === 0) return;
  const precedents = new Precedents(store, entrants, plan.bots);
  const common = { game: pack(sourceOf(game)), bots: plan.bots, ticks: plan.ticks, replays: false };
  const executor = await openExecutor({
    queue,
    workers,
    models: {},
    modelSeats: 1,
    waitSeconds,
    onNotice,
  });
  const stopped = signal ?? new AbortController().signal;

  async function isRepeated({ config, seed, entrants: seated, hash }: Precedent): Promise<boolean> {
    const matches = [{ seed, seats: [...seated.keys()] }];
    const batch: Batch = { ...common, config, entrants: seated.map(packEntrant), matches };
    return (await executor.play(batch, stopped)).played.at(0)?.result.hash === hash;
  }

  const conflicts: string[] = [];
  try {
    for (const doubt of doubts.filter((each) => precedents.hasPlayed(each))) {
      const sample = await precedents.sampleFor(doubt);
      const isAlike = (await Promise.all(sample.map(isRepeated))).every(Boolean);
      if (stopped.aborted) throw refusal(store, [`${doubt.subject} was still being checked.`]);
      if (sample.length === 0) onNotice?.(unchecked(doubt, "none of its matches can be repeated"));
      else if (isAlike) onNotice?.(confirmed(doubt, sample.length));
      else if (precedents.hasOwnLuck(doubt)) onNotice?.(unchecked(doubt, "it may go by the clock"));
      else conflicts.push(`${doubt.subject} has changed: its matches now end otherwise.`);
    }
  } finally {
    await executor.close();
  }
  if (conflicts.length > 0) throw refusal(store, conflicts);
}

function confirmed({ subject }: Doubt, count: number): string {
  return `Under Ergon ${ERGON_VERSION}, ${subject} repeats ${plural(count, "stored match", "stored matches")} exactly, and so counts as unchanged.`;
}

function unchecked({ subject }: Doubt, why: string): string {
  return `Ergon ${ERGON_VERSION} cannot tell whether ${subject} has changed since an earlier Ergon played here, because ${why}. It counts as unchanged. If you have edited it, choose another --out folder.`;
}
