// A copy of a league that anyone may see. It is a league of its own, with digests of its own.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { streamKey } from "../../core/determinism/random.ts";
import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { ERGON_VERSION } from "../../core/version.ts";
import { DATABASE_FILE } from "../../files/league-folder.ts";
import { readReplay } from "../../files/replay-reader.ts";
import { redactParsed, redactResult, withoutPath } from "../../replay/redact.ts";
import { rulesOf } from "../../replay/rules.ts";
import { configsOf, hashOfConfig, seedOfRound, seriesUnder, type Plan } from "../plan.ts";
import { publish } from "../publish.ts";
import { pausing } from "../reporter.ts";
import { BOOTSTRAP_STREAM } from "../statistics/ratings.ts";
import { Folder } from "../store/folder.ts";
import { Store, type Seating, type StoredMatch } from "../store/store.ts";
import { faultOfRow } from "../verify/matches.ts";
import { REPORTERS } from "../verify/reports.ts";

/** A seed below this can be found from a match's seed by trying them all. */
const SMALLEST_SAFE_SEED = 2 ** 40;
const NO_ROUNDS = { from: 0, to: 0 };

export interface RedactionOptions {
  /** The contest is over, so its seed may be shown. */
  closed?: boolean;
  /** A game of your own, or one with plug-ins, must be given: a folder never loads code. */
  game?: Game;
  onProgress?: (progress: { done: number; total: number }) => void;
  onNotice?: (notice: string) => void;
  signal?: AbortSignal;
}

export interface Redacted {
  matches: number;
  replays: number;
  /** As `verifyLeague` gives it for the copy. */
  digest: string;
}

/** Writes the copy into `target`, which must be empty. */
export async function redactLeague(
  source: string,
  target: string,
  options: RedactionOptions,
): Promise<Redacted> {
  const file = join(source, DATABASE_FILE);
  if (!existsSync(file))
    throw new InputError(
      `${source}: this is not a league's folder, as it has no ${DATABASE_FILE}.`,
    );
  const store = new Store(file);
  try {
    const plan = publishablePlan(source, store);
    const folder = new Folder(target);
    try {
      return await new Redaction(source, store, plan, folder, options).write();
    } finally {
      folder.close();
    }
  } finally {
    store.close();
  }
}

function publishablePlan(source: string, store: Store): Plan {
  const refuse = (cause: string): InputError => new InputError(`${source}: ${cause}`);
  const plan = store.plan();
  const seal = plan && store.note("seal");
  if (plan?.published) throw refuse("this is a published site. Give the league's own folder.");
  if (!plan || !seal)
    throw refuse("its run is still going on, or was killed. Let the same command end first.");
  if (plan.command === "tune" || plan.command === "eval")
    throw refuse("only a tournament, a comparison or a sweep can be published.");
  if (seal.digest !== store.digest())
    throw refuse(`its ${DATABASE_FILE} was edited after the run.`);
  return plan;
}

class Redaction {
  private readonly count = { matches: 0, replays: 0 };
  private lastRound = -1;

  constructor(
    private readonly source: string,
    private readonly store: Store,
    private readonly plan: Plan,
    private readonly folder: Folder,
    private readonly options: RedactionOptions,
  ) {}

  async write(): Promise<Redacted> {
    const { folder, options, plan: own } = this;
    const { store } = folder;
    const { name, rulesVersion, plugins } = own.game;
    const game = rulesOf({ game: name, rulesVersion, plugins, version: own.version }, options.game);
    if (typeof game === "string") throw new InputError(`${this.source}: ${game}.`);
    store.begin(this.publicPlan());
    folder.makeReplayFolder();
    await this.copyMatches();
    // Only now is it known which rounds' seeds the matches give away.
    const plan = this.publicPlan();
    store.setNote("plan", plan);
    const [reporter, records] = [REPORTERS[plan.command], { game, plan, store }];
    const summary = await reporter.summarise(records, pausing());
    await publish(folder, summary, reporter, reporter.tables?.(records) ?? {});
    if (!options.closed && Math.abs(own.seed) < SMALLEST_SAFE_SEED) {
      options.onNotice?.(
        "The seed is withheld, but is small enough to be found by trial. Leave out --seed in a contest.",
      );
    }
    return { ...this.count, digest: store.digest() };
  }

  private publicPlan(): Plan {
    const { seed, entrants } = this.plan;
    const shown = { ...this.plan, version: ERGON_VERSION, entrants: entrants.map(withoutPath) };
    if (this.options.closed) return { ...shown, published: {} };
    const rounds = Array.from({ length: this.lastRound + 1 }, (_, i) => seedOfRound(seed, i));
    const withheld = { rounds, bootstrap: streamKey(seed, BOOTSTRAP_STREAM) };
    return { ...shown, seed: 0, published: { withheld } };
  }

  private async copyMatches(): Promise<void> {
    const { folder, options, store } = this;
    const seatings = this.currentSeatings();
    const seated = new Set(seatings.flatMap(({ players }) => players));
    const earlier = store.note("earlierEntrants") ?? [];
    const [now, before] = [store.entrants(), earlier].map((identities) =>
      identities.filter(({ name }) => seated.has(name)).map(withoutPath),
    );
    folder.store.register(now, []);
    if (before.length > 0) folder.store.setNote("earlierEntrants", before);
    const [total, pause] = [store.count(), pausing(options.onProgress)];
    const configs = store.configs();
    for (const seating of seatings) {
      const [table] = seriesUnder(configs.get(seating.configHash), [seating.players], NO_ROUNDS);
      const series = { ...table, seatings: [seating.players] };
      folder.store.register([], [series]);
      const [id] = folder.store.seatingIdsOf(series);
      for (const match of store.matchesOf(seating.id)) {
        folder.store.add([{ ...(await this.copyMatch(match, seating)), seating: id }]);
        await pause(++this.count.matches, total);
        options.signal?.throwIfAborted();
      }
    }
  }

  /** A player who has been withdrawn is left out, with all its matches. */
  private currentSeatings(): Seating[] {
    const { plan } = this;
    const configs = new Set(configsOf(plan).map(hashOfConfig));
    const names = new Set(plan.entrants.map(({ name }) => name));
    const isEntered = (name: string): boolean => plan.command === "sweep" || names.has(name);
    return this.store
      .seatings()
      .filter(({ configHash, players }) => configs.has(configHash) && players.every(isEntered));
  }

  private async copyMatch(match: StoredMatch, seating: Seating): Promise<StoredMatch> {
    const fault = faultOfRow(match, seating, this.plan);
    if (fault) throw new InputError(`${this.source}: a stored match is unsound: ${fault}.`);
    this.lastRound = Math.max(this.lastRound, match.round);
    const result = redactResult(match.result);
    if (match.replay === undefined) return { ...match, result };
    const file = join(this.source, match.replay);
    const replay = await readReplay(file);
    // A new digest would hide an edit.
    if (replay.digest !== match.digest)
      throw new InputError(`${file}: this is not the replay that the league recorded.`);
    const { text, digest } = redactParsed(replay);
    this.folder.writeReplay(match.replay, gzipSync(text));
    this.count.replays += 1;
    return { ...match, result, digest };
  }
}
