import { ErrorCollector } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { sourceOf } from "../files/game-module.ts";
import type { Entrant } from "../players/entrant.ts";
import { isModel } from "../players/kinds.ts";
import type { ModelOptions } from "../players/llm/settings.ts";
import { withParams } from "../players/params.ts";
import { NOTHING_SPENT, type Spending } from "../replay/model-record.ts";
import type { Bench } from "./entries/bench.ts";
import { openExecutor, type ExecutorOptions } from "./open-executor.ts";
import type { LeagueOptions } from "./options.ts";
import { entrantBehind, seedOfMatch, seriesOf, type Plan, type Series } from "./plan.ts";
import { packEntrant, type Batch, type PackedEntrant, type Played } from "./play/batch.ts";
import { dispatch, type Assignment } from "./play/dispatch.ts";
import { laneOf, type Executor, type Lane } from "./play/executor.ts";
import { pack, type Payload } from "./play/payload.ts";
import { Backlog, batchesOf, type ScheduledMatch } from "./schedule.ts";
import { sum } from "./statistics/pairs.ts";
import type { Folder } from "./store/folder.ts";
import { replayPath } from "./store/layout.ts";
import type { StoredMatch } from "./store/store.ts";
import type { RunReport } from "./summary.ts";

const LARGEST_BATCH = 512;

/** How a league departs from playing all its plan's series to their end. */
export interface Schedule extends Pick<Batch, "forfeitsBadSetUp"> {
  /** Each is asked for once the one before it is over, so it may depend on those results. */
  stages?: Iterable<Series[]>;
  /** In all the stages. */
  matches?: number;
  largestBatch?: number;
  bench?: Bench;
  /** Asked after each batch, by a league that may stop early. */
  isSettled?(): boolean;
}

/** Plays the matches of a plan that its folder lacks, and stores each batch as it comes. */
export class Run {
  private readonly gamePayload: Payload;
  private readonly entrants: Map<string, Entrant>;
  private readonly packed: Map<string, PackedEntrant>;
  private readonly keepsReplays: boolean;
  private readonly halts = new Map<Series, RunReport["halts"][number]>();
  private readonly count = { earlier: 0, played: 0, total: 0 };
  private spent: Spending;
  private executor: Executor | undefined;

  constructor(
    game: Game,
    entrants: readonly Entrant[],
    private readonly plan: Plan,
    private readonly folder: Folder,
    private readonly options: LeagueOptions & Pick<ExecutorOptions, "pool">,
  ) {
    this.gamePayload = pack(sourceOf(game));
    this.entrants = new Map(entrants.map((each) => [each.name, each]));
    this.packed = new Map(entrants.map((each) => [each.name, packEntrant(each)]));
    this.keepsReplays = folder.path !== undefined && options.replays !== false;
    this.spent = folder.store.note("spent") ?? options.models?.spent ?? NOTHING_SPENT;
  }

  async play(schedule: Schedule = {}): Promise<RunReport> {
    const { count, options } = this;
    this.folder.store.register(this.plan.entrants, []);
    try {
      for (const stage of schedule.stages ?? [seriesOf(this.plan)])
        await this.playStage(stage, schedule);
    } finally {
      await this.executor?.close();
    }
    return {
      seed: this.plan.seed,
      status: options.signal?.aborted ? "interrupted" : "halted",
      played: count.played,
      halts: [...this.halts.values()],
      spent: this.spent,
      out: this.folder.path ?? null,
    };
  }

  private async playStage(stage: Series[], schedule: Schedule): Promise<void> {
    const { count, folder, options } = this;
    folder.store.register(
      stage.flatMap((series) => this.variantsIn(series)),
      stage,
    );
    const played = folder.store.playedRoundsOfEach(stage);
    const backlogs = stage.map(
      (series, i) => new Backlog(series, laneOf(this.entrantsOf(series)), played[i]),
    );
    count.earlier += sum(backlogs.map(({ stored }) => stored));
    count.total = schedule.matches ?? sum(backlogs.map(({ size }) => size));
    this.reportProgress();
    if (backlogs.every(({ stored, size }) => stored === size) || schedule.isSettled?.()) return;
    if (!this.executor) {
      if (this.keepsReplays) folder.makeReplayFolder();
      this.executor = await this.openExecutor();
      if (options.queue !== undefined) await this.checkEntrants(this.executor);
    }
    await this.playOn(this.executor, backlogs, schedule);
  }

  private playOn(executor: Executor, backlogs: Backlog[], schedule: Schedule): Promise<void> {
    const settled = new AbortController();
    const { bench, forfeitsBadSetUp } = schedule;
    const assign = (backlog: Backlog, scheduled: ScheduledMatch[]): Assignment => ({
      batch: {
        ...this.batchOf(backlog.series, scheduled),
        benched: bench?.placesIn(backlog.series.players),
        forfeitsBadSetUp,
      },
      onOutcome: ({ played, ms }) => {
        backlog.learn(played.length, ms);
        this.keep(backlog, scheduled, played);
        for (const { result } of played) bench?.note(result);
        if (schedule.isSettled?.()) settled.abort();
      },
    });
    function* source(lane: Lane): Generator<Assignment> {
      const own = backlogs.filter((backlog) => backlog.lane === lane);
      for (const batch of batchesOf(own, schedule.largestBatch ?? LARGEST_BATCH))
        yield assign(...batch);
    }
    const { signal = settled.signal } = this.options;
    return dispatch(executor, source, AbortSignal.any([signal, settled.signal]));
  }

  /** Only a worker can tell whether it has the interpreter or the key that an entrant needs. */
  private async checkEntrants(executor: Executor): Promise<void> {
    const { signal = new AbortController().signal } = this.options;
    const [series] = seriesOf(this.plan);
    const problems = new ErrorCollector();
    const trials = [...this.packed.values()].map((entrant) =>
      problems.attempt(() =>
        executor.play(
          { ...this.batchOf(series, []), entrants: [entrant], variants: undefined },
          signal,
        ),
      ),
    );
    await Promise.all(trials);
    problems.throwIfAny();
  }

  private openExecutor(): Promise<Executor> {
    const { queue, workers, pool, queueWaitSeconds: waitSeconds, onNotice } = this.options;
    const models: ModelOptions = {
      ...this.options.models,
      spent: this.spent,
      onSpend: (total) => {
        this.folder.store.setNote("spent", (this.spent = total));
        this.options.models?.onSpend?.(total);
      },
    };
    const modelSeats = seriesOf(this.plan).reduce(
      (most, series) => Math.max(most, this.entrantsOf(series).filter(isModel).length),
      1,
    );
    return openExecutor({ queue, workers, pool, models, modelSeats, waitSeconds, onNotice });
  }

  private entrantsOf(series: Series): PackedEntrant[] {
    return series.players.flatMap((name) => this.packed.get(entrantBehind(series, name)) ?? []);
  }

  private variantsIn({ variants }: Series): Entrant[] {
    return variants.flatMap(({ name, of, params }) => {
      const entrant = this.entrants.get(of);
      return entrant ? { ...withParams(entrant, params), name } : [];
    });
  }

  private batchOf(series: Series, scheduled: ScheduledMatch[]): Batch {
    const { preset, bots, ticks, every } = this.plan;
    const seats = series.seatings.map((names) => names.map((name) => series.players.indexOf(name)));
    return {
      game: this.gamePayload,
      config: series.config,
      preset,
      entrants: this.entrantsOf(series),
      variants: series.players.map(
        (player) => series.variants.find(({ name }) => name === player) ?? null,
      ),
      matches: scheduled.map(({ round, seating }) => ({
        seed: seedOfMatch(this.plan, series.players, round),
        seats: seats[seating],
      })),
      bots,
      ticks,
      every,
      replays: this.keepsReplays,
    };
  }

  private keep(backlog: Backlog, scheduled: ScheduledMatch[], played: Played[]): void {
    const { series } = backlog;
    const ids = this.folder.store.seatingIdsOf(series);
    const matches = played.flatMap(({ result, survey, replay }, i): StoredMatch[] => {
      const { round, seating } = scheduled[i];
      const match = { seating: ids[seating], round, result, survey };
      if (result.reason === "interrupted") return [];
      if (result.status !== "finished") this.halt(backlog, match);
      if (result.status !== "finished" || !replay) return [match];
      const path = replayPath(series.seatings[seating], ids[seating], round);
      this.folder.writeReplay(path, replay.gzipped);
      return [{ ...match, replay: path, digest: replay.digest }];
    });
    this.folder.store.add(matches);
    this.count.played += matches.filter(({ result }) => result.status === "finished").length;
    this.reportProgress();
  }

  /** The provider has had its retries, and the limit will not move. Other series may still play. */
  private halt(backlog: Backlog, { result: { status, reason, detail = "" } }: StoredMatch): void {
    const { series } = backlog;
    backlog.giveUp();
    if (!this.halts.has(series))
      this.halts.set(series, { players: series.players, status, reason, detail });
  }

  private reportProgress(): void {
    const { earlier, played, total } = this.count;
    this.options.onProgress?.({ seed: this.plan.seed, done: earlier + played, total });
  }
}
