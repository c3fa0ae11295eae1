import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { parseOrThrow } from "../../core/schema/problems.ts";
import type { ModelOptions } from "../../players/llm/settings.ts";
import { leagueSchema } from "../options.ts";
import { LANES, type Lane } from "../play/executor.ts";
import { Pool } from "../play/pool.ts";
import { connect } from "./connection.ts";
import { briefly, Heartbeat } from "./heartbeat.ts";
import { JobRunner } from "./job-runner.ts";
import { parseQueueUrl } from "./url.ts";
import {
  addressSchema,
  BEAT_MS,
  KEYS,
  LIFETIME_SECONDS,
  type Answer,
  type Profile,
  type Reply,
} from "./wire.ts";

const MODEL_MATCHES = 16;
/** How long a dead worker's job waits. A model's match costs money to play twice. */
const LOCK_MS = { bots: 4000, models: 20_000 };
/** After a restart of Redis, a run needs a beat or two to show that it is still there. */
const BEATS_UNTIL_ABANDONED = 4;

export interface WorkerOptions {
  /** A `redis://` URL. */
  queue: string;
  /** How many threads play; one for each core if left out. */
  workers?: number;
  /** Lets a job run bots outside the sandbox, bring a game of its own, and choose a model's address. */
  trust?: boolean;
  /** This machine's keys, base URL and folder of answers. The limits come with each job. */
  models?: Pick<ModelOptions, "defaults" | "env" | "cache">;
  onNotice?: (notice: string) => void;
}

export interface QueueWorker {
  readonly name: string;
  readonly threads: number;
  /** The matches that it has finished so far. */
  readonly played: number;
  /** Hands back the jobs in play, and leaves the queue. */
  close(): Promise<void>;
}

/** A job in play. */
interface ActiveJob {
  run: string;
  stopper: AbortController;
  beatsAbandoned: number;
}

export async function startWorker(options: WorkerOptions): Promise<QueueWorker> {
  parseOrThrow(leagueSchema.pick({ workers: true }), { workers: options.workers }, "startWorker");
  const worker = new RedisWorker(await connect(options.queue), options);
  await briefly(worker.beat());
  return worker;
}

class RedisWorker implements QueueWorker {
  readonly name = `${hostname()}:${process.pid}`;
  readonly threads: number;
  played = 0;
  private readonly profile: Profile;
  private readonly pool: Pool;
  private readonly runner: JobRunner;
  private readonly consumers: Worker[];
  private readonly activeJobs = new Map<ActiveJob, Promise<unknown>>();
  private readonly heartbeat = new Heartbeat(
    () => this.beat(),
    (silentMs) => this.noteSilence(silentMs >= 3 * BEAT_MS),
  );
  private isCutOff = false;
  private lastNotice = "";
  private closing: Promise<void> | undefined;

  constructor(
    private readonly redis: Redis,
    private readonly options: WorkerOptions,
  ) {
    const { trust = false, models, onNotice } = options;
    this.pool = new Pool(options.workers);
    this.threads = this.pool.threads;
    this.profile = { id: randomUUID(), name: this.name, threads: this.threads, trust };
    this.runner = new JobRunner(redis, this.pool, { trust, models: { ...models, onNotice } });
    this.consumers = LANES.map((lane) => this.consume(lane));
  }

  /** Shows that this worker is there, and drops the jobs of any run that is not. */
  async beat(): Promise<void> {
    const { redis, profile } = this;
    await redis.set(
      KEYS.worker(profile.id),
      JSON.stringify(profile),
      "EX",
      LIFETIME_SECONDS.worker,
    );
    await redis.sadd(KEYS.workers, profile.id);
    for (const active of this.activeJobs.keys()) {
      active.beatsAbandoned = (await this.isWanted(active.run)) ? 0 : active.beatsAbandoned + 1;
      if (active.beatsAbandoned >= BEATS_UNTIL_ABANDONED) active.stopper.abort();
    }
  }

  close(): Promise<void> {
    return (this.closing ??= this.leave());
  }

  private async leave(): Promise<void> {
    this.heartbeat.stop();
    const stopped = Promise.all(this.consumers.map((consumer) => consumer.close(true)));
    for (const { stopper } of this.activeJobs.keys()) stopper.abort();
    await briefly(Promise.all([stopped, ...this.activeJobs.values()]));
    await briefly(this.redis.del(KEYS.worker(this.profile.id)));
    this.redis.disconnect();
    await this.pool.close();
  }

  private consume(lane: Lane): Worker {
    return new Worker(lane, ({ data }) => this.take(data), {
      connection: this.redis,
      prefix: KEYS.queues,
      // One job more than there are threads, so that none waits for Redis.
      concurrency: lane === "bots" ? this.threads + 1 : MODEL_MATCHES,
      lockDuration: LOCK_MS[lane],
      stalledInterval: 2 * BEAT_MS,
      maxStalledCount: 1000,
      runRetryDelay: BEAT_MS,
      drainDelay: 1,
    }).on("error", (error) => this.noteError(error));
  }

  private async take(data: unknown): Promise<void> {
    const { run, job } = addressSchema.parse(data);
    if (!(await this.isWanted(run))) return;
    const active = { run, stopper: new AbortController(), beatsAbandoned: 0 };
    if (this.closing) active.stopper.abort();
    const reply = (answer: Answer): Promise<void> =>
      this.reply(run, { job, worker: this.profile, answer });
    const work = this.runner
      .answer(
        data,
        active.stopper.signal,
        (amount) => void briefly(reply({ type: "paid", amount })),
      )
      .then(reply);
    this.activeJobs.set(active, work);
    await work.finally(() => this.activeJobs.delete(active));
  }

  private async reply(run: string, reply: Reply): Promise<void> {
    const { answer } = reply;
    if (answer.type === "played")
      this.played += answer.played.filter(({ result }) => result.status === "finished").length;
    if (answer.type === "refused") this.noticeOnce(`Refused a job: ${answer.failure.message}`);
    const key = KEYS.replies(run);
    await this.redis
      .multi()
      .rpush(key, JSON.stringify(reply))
      .expire(key, LIFETIME_SECONDS.replies)
      .exec();
  }

  private async isWanted(run: string): Promise<boolean> {
    return (await this.redis.exists(KEYS.run(run))) === 1;
  }

  private noticeOnce(text: string): void {
    if (text !== this.lastNotice) this.options.onNotice?.(text);
    this.lastNotice = text;
  }

  /** A lost connection is the heartbeat's to tell. Redis's own refusals would go unheard. */
  private noteError({ name, message }: Error): void {
    if (name === "ReplyError") this.noticeOnce(`Redis refused a command: ${message}`);
  }

  private noteSilence(isCutOff: boolean): void {
    if (isCutOff === this.isCutOff) return;
    this.isCutOff = isCutOff;
    const news = isCutOff ? "does not answer. Waiting for it" : "is back";
    this.options.onNotice?.(`Redis at ${parseQueueUrl(this.options.queue).address} ${news}.`);
  }
}
