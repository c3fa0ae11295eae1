// The hash of a script, a game or a plug-in covers the code of Ergon's that it imports, so after an
// upgrade it cannot tell whether the user's own has changed. Stored matches can.
import type { Game } from "../core/game.ts";
import { ERGON_VERSION } from "../core/version.ts";
import { plural } from "../core/wording.ts";
import { sourceOf } from "../files/game-module.ts";
import type { Entrant } from "../players/entrant.ts";
import { isModel, isRepeatable } from "../players/kinds.ts";
import type { MatchResult } from "../replay/format.ts";
import { openExecutor } from "./open-executor.ts";
import type { LeagueOptions } from "./options.ts";
import type { Plan } from "./plan.ts";
import { packEntrant, type Batch } from "./play/batch.ts";
import { pack } from "./play/payload.ts";
import { doubtsAbout, refusal, type Doubt } from "./store/changes.ts";
import type { Store } from "./store/store.ts";

/** For each script, and for the game. */
const SAMPLE_SIZE = 8;

/** A seating that has matches, and whose players are all entered again. */
interface Precedent {
  config: unknown;
  entrants: Entrant[];
  results: MatchResult[];
}

/** Throws unless all whose hash the upgrade has changed still play their stored matches alike. */
export async function requireSamePlay(
  { game, plan, store }: { game: Game; plan: Plan; store: Store },
  entrants: readonly Entrant[],
  { queue, workers, queueWaitSeconds: waitSeconds, onNotice, signal }: LeagueOptions,
): Promise<void> {
  const doubts = doubtsAbout(store, plan);
  if (doubts.length === 0) return;
  const precedents = precedentsIn(store, entrants);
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

  async function isRepeated({ config, entrants: seated, results }: Precedent): Promise<boolean> {
    const matches = results.map(({ seed }) => ({ seed, seats: [...seated.keys()] }));
    const batch: Batch = { ...common, config, entrants: seated.map(packEntrant), matches };
    const { played } = await executor.play(batch, stopped);
    return results.every(({ hash }, i) => played.at(i)?.result.hash === hash);
  }

  const conflicts: string[] = [];
  try {
    for (const doubt of doubts) {
      const sample = sampleFor(doubt, precedents);
      const isAlike = (await Promise.all(sample.map(isRepeated))).every(Boolean);
      const count = sample.flatMap(({ results }) => results).length;
      if (stopped.aborted) throw refusal(store, [`${doubt.subject} was still being checked.`]);
      if (!isAlike) conflicts.push(`${doubt.subject} has changed: its matches now end otherwise.`);
      else if (count > 0) onNotice?.(noticeOf(doubt, count));
      else if (hasPlayed(doubt, store)) conflicts.push(uncheckable(doubt));
    }
  } finally {
    await executor.close();
  }
  if (conflicts.length > 0) throw refusal(store, conflicts);
}

function precedentsIn(store: Store, entrants: readonly Entrant[]): Precedent[] {
  const configs = store.configs();
  // A model would have to be paid again.
  const byName = new Map(entrants.flatMap((each) => (isModel(each) ? [] : [[each.name, each]])));
  return store.seatings().flatMap(({ id, configHash, players }) => {
    const seated = players.flatMap((name) => byName.get(name) ?? []);
    if (seated.length < players.length) return [];
    const results = store.firstResultsOf(id, SAMPLE_SIZE);
    return results.length > 0 ? { config: configs.get(configHash), entrants: seated, results } : [];
  });
}

/** Spread over the seatings, and without players who have luck of their own, if there are others. */
function sampleFor({ entrant }: Doubt, precedents: readonly Precedent[]): Precedent[] {
  const own = precedents.filter(
    ({ entrants }) => entrant === undefined || entrants.some(({ name }) => name === entrant),
  );
  const steady = own.filter(({ entrants }) => entrants.every(isRepeatable));
  const chosen = (steady.length > 0 ? steady : own).slice(0, SAMPLE_SIZE);
  const rounds = Math.floor(SAMPLE_SIZE / chosen.length);
  return chosen.map((each) => ({ ...each, results: each.results.slice(0, rounds) }));
}

function hasPlayed({ entrant }: Doubt, store: Store): boolean {
  return store
    .seatings()
    .filter(({ players }) => entrant === undefined || players.includes(entrant))
    .some(({ id }) => store.firstResultsOf(id, 1).length > 0);
}

function noticeOf({ subject }: Doubt, count: number): string {
  return `Under Ergon ${ERGON_VERSION}, ${subject} repeats ${plural(count, "stored match", "stored matches")} exactly, and so counts as unchanged.`;
}

function uncheckable({ subject }: Doubt): string {
  return `${subject} may have changed. It last played under another Ergon, and only with models or with players who are not entered now, so no match can be repeated to check.`;
}
