import type { Redis } from "ioredis";
import { parseOrThrow } from "../../core/schema/problems.ts";
import type { ModelOptions } from "../../players/llm/settings.ts";
import { NOTHING_SPENT, type Spending } from "../../replay/model-record.ts";
import { failureOf, type Batch, type BatchOutcome, type PackedEntrant } from "../play/batch.ts";
import { cacheOf } from "../play/cache.ts";
import { bufferOf, payloadOf, type Payload } from "../play/payload.ts";
import type { Pool } from "../play/pool.ts";
import { BatchRunner } from "../play/batch-runner.ts";
import { admitEntrant, admitGame, type Policy } from "./admission.ts";
import { jobSchema, KEYS, type Answer, type Job } from "./wire.ts";

const PAYLOADS_KEPT = 64;

class MissingPayload extends Error {}

/** Turns a job into a batch that this machine agrees to play, and plays it. */
export class JobRunner {
  private readonly games = cacheOf<Payload>(PAYLOADS_KEPT);
  private readonly entrants = cacheOf<PackedEntrant>(PAYLOADS_KEPT);

  constructor(
    private readonly redis: Redis,
    private readonly pool: Pool,
    private readonly policy: Policy,
  ) {}

  async answer(
    data: unknown,
    signal: AbortSignal,
    onPay: (amount: Spending) => void,
  ): Promise<Answer> {
    try {
      const job = parseOrThrow(jobSchema, data, "the job");
      const outcome = await this.play(await this.batchOf(job), this.modelsOf(job, onPay), signal);
      return signal.aborted ? { type: "again" } : answerOf(outcome);
    } catch (error) {
      if (error instanceof MissingPayload) return { type: "again" };
      return { type: "refused", failure: failureOf(error) };
    }
  }

  private async play(
    batch: Batch,
    models: ModelOptions,
    signal: AbortSignal,
  ): Promise<BatchOutcome> {
    const runner = new BatchRunner({ models });
    try {
      return await this.pool.play(batch, signal, runner);
    } finally {
      await runner.close();
    }
  }

  private async batchOf({ batch }: Job): Promise<Batch> {
    const { policy } = this;
    const game = await this.games.forceFetch(batch.game, {
      context: async () => admitGame(await this.fetch(batch.game), policy),
    });
    const entrants = batch.entrants.map((hash) =>
      this.entrants.forceFetch(hash, {
        context: async () => admitEntrant(await this.fetch(hash), policy),
      }),
    );
    const bots = { ...batch.bots, sandbox: batch.bots.sandbox || !policy.trust };
    return { ...batch, game, entrants: await Promise.all(entrants), bots };
  }

  private modelsOf({ models }: Job, onPay: (amount: Spending) => void): ModelOptions {
    let before = models.spent ?? NOTHING_SPENT;
    const onSpend = (total: Spending): void => {
      const cost = total.cost === null ? null : total.cost - (before.cost ?? 0);
      onPay({ tokens: total.tokens - before.tokens, cost });
      before = total;
    };
    return { ...this.policy.models, ...models, onSpend };
  }

  private async fetch(hash: string): Promise<Payload> {
    const bytes = await this.redis.getBuffer(KEYS.payload(hash));
    const payload = bytes && payloadOf(bytes);
    if (payload?.hash !== hash) throw new MissingPayload();
    return payload;
  }
}

function answerOf({ played, ms }: BatchOutcome): Answer {
  const packed = played.map(({ replay, ...match }) => ({
    ...match,
    replay: replay && {
      digest: replay.digest,
      base64: bufferOf(replay.gzipped).toString("base64"),
    },
  }));
  return { type: "played", played: packed, ms };
}
