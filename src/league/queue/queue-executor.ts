import { setMaxListeners } from "node:events";
import { messageOf, ServiceError } from "../../core/errors.ts";
import { ERGON_VERSION } from "../../core/version.ts";
import { isBotFromFiles } from "../../players/kinds.ts";
import type { ModelOptions } from "../../players/llm/settings.ts";
import { addSpending, NOTHING_SPENT, type Spending } from "../../replay/model-record.ts";
import { DEFAULT_MODEL_CALLS, DEFAULT_QUEUE_WAIT_SECONDS } from "../limits.ts";
import {
  errorOf,
  NOTHING_PLAYED,
  type Batch,
  type BatchOutcome,
  type Failure,
} from "../play/batch.ts";
import { laneOf, type Executor, type Lane } from "../play/executor.ts";
import { sum } from "../statistics/pairs.ts";
import { connect } from "./connection.ts";
import { briefly, Heartbeat } from "./heartbeat.ts";
import { QueueClient } from "./queue-client.ts";
import { parseQueueUrl } from "./url.ts";
import { BEAT_MS, type Answer, type Job, type Profile, type Reply } from "./wire.ts";

/** A job's reply is sent before the job is removed, so it gets one beat to arrive. */
const BEATS_UNTIL_LOST = 2;
const RESEND_MS = 50;
const NOTICE_AFTER_MS = 3 * BEAT_MS;

const OTHER_RELEASES = `A worker of a release with another queue format goes unseen. This is Ergon ${ERGON_VERSION}.`;

export interface QueueOptions {
  models: ModelOptions;
  /** The most models in one match. */
  modelSeats: number;
  waitSeconds?: number;
  onNotice?: (notice: string) => void;
}

/** A batch that is out with the workers. */
interface PendingJob {
  /** It changes when a worker hands the batch back. */
  id: string;
  batch: Batch;
  lane: Lane;
  refusedBy: Set<string>;
  beatsMissing: number;
  resolve: (outcome: BatchOutcome) => void;
  reject: (error: Error) => void;
}

/**
 * Has batches played by workers. It relies on Redis to keep nothing: whatever goes missing there is
 * sent again, and only the first reply to a job counts.
 */
export class QueueExecutor implements Executor {
  private readonly pendingJobs = new Map<string, PendingJob>();
  private readonly cancellations: Promise<unknown>[] = [];
  private readonly noticed = new Set<string>();
  private readonly heartbeat = new Heartbeat(
    () => this.beat(),
    (silentMs, lastError) => this.checkTimeouts(silentMs, lastError),
  );
  private spent: Spending;
  private aloneMs = 0;
  private jobs = 0;

  static async open(url: string, options: QueueOptions): Promise<QueueExecutor> {
    const client = new QueueClient(await connect(url));
    let workers: Profile[] = [];
    await briefly(client.pollWorkers().then((present) => (workers = present)));
    return new QueueExecutor(client, parseQueueUrl(url).address, workers, options);
  }

  private constructor(
    private readonly client: QueueClient,
    private readonly address: string,
    private workers: Profile[],
    private readonly options: QueueOptions,
  ) {
    this.spent = options.models.spent ?? NOTHING_SPENT;
    this.listen().catch((error: unknown) => this.failAll(error as Error));
  }

  capacity(lane: Lane): number {
    if (lane === "bots") return 1 + sum(this.workers.map(({ threads }) => threads + 1));
    const { maxCost, maxTokens, maxCalls = DEFAULT_MODEL_CALLS } = this.options.models;
    // Workers cannot see each other's calls, so under a limit each match is given all that is left.
    if (maxCost !== undefined || maxTokens !== undefined) return 1;
    return Math.max(1, Math.floor(maxCalls / this.options.modelSeats));
  }

  async play(batch: Batch, signal: AbortSignal): Promise<BatchOutcome> {
    if (signal.aborted) return NOTHING_PLAYED;
    const lane = laneOf(batch.entrants);
    let pending!: PendingJob;
    const outcome = new Promise<BatchOutcome>((resolve, reject) => {
      pending = { id: "", batch, lane, refusedBy: new Set(), beatsMissing: 0, resolve, reject };
    });
    const giveUp = (): void => pending.resolve(NOTHING_PLAYED);
    setMaxListeners(0, signal);
    signal.addEventListener("abort", giveUp);
    this.send(this.renumber(pending));
    try {
      return await outcome;
    } finally {
      signal.removeEventListener("abort", giveUp);
      if (this.pendingJobs.delete(pending.id))
        this.cancellations.push(this.client.cancel(lane, pending.id).catch(() => undefined));
    }
  }

  async close(): Promise<void> {
    this.heartbeat.stop();
    this.pendingJobs.clear();
    await this.client.close(Promise.all(this.cancellations));
  }

  private renumber(pending: PendingJob): PendingJob {
    pending.id = `${this.client.run}-${++this.jobs}`;
    this.pendingJobs.set(pending.id, pending);
    return pending;
  }

  private send(pending: PendingJob): void {
    if (!this.pendingJobs.has(pending.id)) return;
    const { game, entrants } = pending.batch;
    pending.beatsMissing = 0;
    this.client
      .send(pending.lane, this.jobOf(pending), [game, ...entrants])
      .catch((error: unknown) => {
        pending.reject(
          new ServiceError(`Redis at ${this.address} took no job: ${messageOf(error)}`),
        );
      });
  }

  private jobOf({ id, batch }: PendingJob): Job {
    const { maxCost, maxTokens, maxCalls, patienceSeconds } = this.options.models;
    return {
      run: this.client.run,
      job: id,
      batch: { ...batch, game: batch.game.hash, entrants: batch.entrants.map(({ hash }) => hash) },
      models: {
        maxCost,
        maxTokens,
        maxCalls,
        patienceSeconds,
        spent: addSpending(this.spent, this.options.models.spentElsewhere ?? NOTHING_SPENT),
      },
    };
  }

  private async listen(): Promise<void> {
    for await (const reply of this.client.replies()) this.take(reply);
  }

  private take({ job, worker, answer }: Reply): void {
    if (answer.type === "paid") {
      this.spent = addSpending(this.spent, answer.amount);
      this.options.models.onSpend?.(this.spent);
      return;
    }
    const pending = this.pendingJobs.get(job);
    if (!pending) return;
    this.pendingJobs.delete(job);
    if (answer.type === "played") this.accept(pending, worker, answer);
    else if (answer.type === "refused") this.passOn(pending, worker, answer.failure);
    else {
      this.client.forget([pending.batch.game, ...pending.batch.entrants]);
      this.sendAnew(pending);
    }
  }

  private accept(
    pending: PendingJob,
    worker: Profile,
    { played, ms }: Answer & { type: "played" },
  ): void {
    const { bots, entrants } = pending.batch;
    if (!worker.trust && !bots.sandbox && entrants.some(isBotFromFiles))
      this.notice(`Worker ${worker.name} sandboxes the bots, as it was started without --trust.`);
    const unpacked = played.map(({ replay, ...match }) => ({
      ...match,
      replay: replay && { digest: replay.digest, gzipped: Buffer.from(replay.base64, "base64") },
    }));
    pending.resolve({ played: unpacked, ms });
  }

  /** One worker that is out of date, or lacks a key, must not end the run. */
  private passOn(pending: PendingJob, worker: Profile, failure: Failure): void {
    pending.refusedBy.add(worker.id);
    if (this.workers.every(({ id }) => pending.refusedBy.has(id))) {
      pending.reject(
        errorOf({ ...failure, message: `No worker can play this: ${failure.message}` }),
      );
      return;
    }
    this.notice(`Worker ${worker.name} leaves some matches to the others: ${failure.message}`);
    this.sendAnew(pending);
  }

  private sendAnew(pending: PendingJob): void {
    this.renumber(pending);
    setTimeout(() => this.send(pending), RESEND_MS);
  }

  private async beat(): Promise<void> {
    this.workers = await this.client.pollWorkers();
    const checks = [...this.pendingJobs.values()].map(async (pending) => {
      const isThere = await this.client.holds(pending.lane, pending.id);
      pending.beatsMissing = isThere ? 0 : pending.beatsMissing + 1;
      if (pending.beatsMissing >= BEATS_UNTIL_LOST) this.send(pending);
    });
    await Promise.all(checks);
  }

  private checkTimeouts(silentMs: number, lastError: unknown): void {
    const { address } = this;
    this.aloneMs = this.workers.length > 0 ? 0 : this.aloneMs + BEAT_MS;
    if (silentMs >= NOTICE_AFTER_MS) {
      const trouble = lastError ? `fails (${messageOf(lastError)})` : "does not answer";
      this.waitOrFail(silentMs, `Redis at ${address} ${trouble}.`);
    } else if (this.aloneMs >= NOTICE_AFTER_MS) {
      const advice = `Start one with: ergon worker --queue ${address} (with any password put back in)`;
      this.waitOrFail(
        this.aloneMs,
        `No worker is listening at ${address}. ${advice}\n${OTHER_RELEASES}`,
      );
    }
  }

  private waitOrFail(waitedMs: number, trouble: string): void {
    const { waitSeconds = DEFAULT_QUEUE_WAIT_SECONDS } = this.options;
    if (waitedMs < 1000 * waitSeconds) this.notice(`${trouble}\nWaiting up to ${waitSeconds} s.`);
    else
      this.failAll(new ServiceError(`${trouble}\nGave up after ${waitSeconds} s (--queue-wait).`));
  }

  private failAll(error: Error): void {
    for (const pending of this.pendingJobs.values()) pending.reject(error);
  }

  private notice(text: string): void {
    if (!this.noticed.has(text)) this.options.onNotice?.(text);
    this.noticed.add(text);
  }
}
