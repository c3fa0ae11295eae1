import type { Redis } from "ioredis";
import { parseOrThrow } from "../../core/schema/problems.ts";
import type { ModelOptions } from "../../players/llm/settings.ts";
import { NOTHING_SPENT, type Spending } from "../../replay/model-record.ts";
import { failureOf, type Batch, type BatchOutcome, type PackedEntrant } from "../play/batch.ts";
import { Cache } from "../play/cache.ts";
import { bufferOf, parcelOf, type Parcel } from "../play/parcel.ts";
import type { Pool } from "../play/pool.ts";
import { Stage } from "../play/stage.ts";
import { admitEntrant, admitGame, type Policy } from "./admission.ts";
import { jobSchema, KEYS, type Answer, type Job } from "./wire.ts";

const PARCELS_KEPT = 64;

class MissingParcel extends Error {}

/** Turns a job into a batch that this machine agrees to play, and plays it. */
export class JobPlayer {
  private readonly games = new Cache<Parcel>(PARCELS_KEPT);
  private readonly entrants = new Cache<PackedEntrant>(PARCELS_KEPT);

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
      if (error instanceof MissingParcel) return { type: "again" };
      return { type: "refused", failure: failureOf(error) };
    }
  }

  private async play(
    batch: Batch,
    models: ModelOptions,
    signal: AbortSignal,
  ): Promise<BatchOutcome> {
    const stage = new Stage({ models });
    try {
      return await this.pool.play(batch, signal, stage);
    } finally {
      await stage.close();
    }
  }

  private async batchOf({ batch, rules }: Job): Promise<Batch> {
    const { policy } = this;
    const game = await this.games.get(batch.game, () => this.fetch(batch.game));
    admitGame(game, rules, policy);
    const entrants = batch.entrants.map((hash) =>
      this.entrants.get(hash, async () => admitEntrant(await this.fetch(hash), policy)),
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

  private async fetch(hash: string): Promise<Parcel> {
    const bytes = await this.redis.getBuffer(KEYS.parcel(hash));
    const parcel = bytes && parcelOf(bytes);
    if (parcel?.hash !== hash) throw new MissingParcel();
    return parcel;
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
