import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { LANES, type Lane } from "../play/executor.ts";
import { bufferOf, type Payload } from "../play/payload.ts";
import { briefly } from "./heartbeat.ts";
import {
  BEAT_MS,
  decode,
  KEYS,
  LIFETIME_SECONDS,
  profileSchema,
  replySchema,
  type Job,
  type Profile,
  type Reply,
} from "./wire.ts";

const LISTEN_SECONDS = 5;

/** One run's dealings with Redis: jobs and payloads go out, and replies come in. */
export class QueueClient {
  readonly run = randomUUID();
  private readonly queues: Record<Lane, Queue<Job>>;
  private readonly listener: Redis;
  private readonly uploads = new Map<string, Promise<unknown>>();
  private isClosed = false;

  constructor(private readonly redis: Redis) {
    const open = (lane: Lane): Queue<Job> =>
      new Queue<Job>(lane, {
        connection: redis,
        prefix: KEYS.queues,
        streams: { events: { maxLen: 100 } },
        defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      }).on("error", () => undefined);
    this.queues = { bots: open("bots"), models: open("models") };
    this.listener = redis.duplicate().on("error", () => undefined);
  }

  /** A job that is already in the queue is not added again. */
  async send(lane: Lane, job: Job, payloads: readonly Payload[]): Promise<void> {
    await Promise.all(payloads.map((payload) => this.upload(payload)));
    await this.queues[lane].add("batch", job, { jobId: job.job });
  }

  /** So that they go again with the next job that needs them. */
  forget(payloads: readonly Payload[]): void {
    for (const { hash } of payloads) this.uploads.delete(hash);
  }

  async holds(lane: Lane, job: string): Promise<boolean> {
    return (await this.redis.exists(this.queues[lane].toKey(job))) === 1;
  }

  async cancel(lane: Lane, job: string): Promise<void> {
    await this.queues[lane].remove(job);
  }

  /** Tells the workers that this run goes on, and gives those that are there. */
  async pollWorkers(): Promise<Profile[]> {
    await this.redis.set(KEYS.run(this.run), "", "EX", LIFETIME_SECONDS.run);
    const ids = await this.redis.smembers(KEYS.workers);
    if (ids.length === 0) return [];
    const profiles = await this.redis.mget(ids.map(KEYS.worker));
    const gone = ids.filter((_, i) => profiles[i] === null);
    if (gone.length > 0) await this.redis.srem(KEYS.workers, gone);
    return profiles.flatMap((text) => decode(profileSchema, text) ?? []);
  }

  async *replies(): AsyncGenerator<Reply> {
    while (!this.isClosed) {
      const popped = await this.listener
        .blpop(KEYS.replies(this.run), LISTEN_SECONDS)
        .catch(() => sleep(BEAT_MS, null, { ref: false }));
      const reply = popped && decode(replySchema, popped[1]);
      if (reply && !this.isClosed) yield reply;
    }
  }

  async close(cancellations: Promise<unknown>): Promise<void> {
    this.isClosed = true;
    this.listener.disconnect();
    const farewell = this.redis.del(KEYS.run(this.run), KEYS.replies(this.run));
    await briefly(Promise.all([cancellations, farewell]));
    await briefly(Promise.all(LANES.map((lane) => this.queues[lane].close())));
    this.redis.disconnect();
  }

  private upload({ hash, bytes }: Payload): Promise<unknown> {
    const upload =
      this.uploads.get(hash) ??
      this.redis.set(KEYS.payload(hash), bufferOf(bytes), "EX", LIFETIME_SECONDS.payload);
    this.uploads.set(hash, upload);
    return upload;
  }
}
