import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { oncePer } from "../../../core/data.ts";
import { InputError, messageOf } from "../../../core/errors.ts";
import type { Game } from "../../../core/game.ts";
import type { JsonSchema } from "../../../core/schema/json-schema.ts";
import { parseOrThrow } from "../../../core/schema/problems.ts";
import type { Seat } from "../../../match/player.ts";
import { spendingOf, type ModelCall } from "../../../replay/model-record.ts";
import type { Entrant } from "../../entrant.ts";
import { answerSchema } from "../answer/schema.ts";
import { credentialsFor, type Credentials } from "../credentials.ts";
import type { FrozenModel } from "../model.ts";
import { PROVIDERS } from "../providers.ts";
import type { ModelOptions } from "../settings.ts";
import { briefly, finalError } from "./advice.ts";
import { AnswerCache, keyOf } from "./answer-cache.ts";
import { Budget } from "./budget.ts";
import { Connection, type Request } from "./connection.ts";
import { Failure } from "./failure.ts";
import { KeyedLimiter } from "./limiter.ts";
import { RetryPolicy } from "./retry-policy.ts";
import { costOf, plainTokens, tokensIn, TYPICAL_OUTPUT_TOKENS, type Reply } from "./reply.ts";

const DEFAULT_MAX_CALLS = 4;
const DEFAULT_CACHE = join(".ergon", "answers");

const limitsSchema = z
  .object({
    maxCost: z.number().min(0),
    maxTokens: z.number().min(0),
    maxCalls: z.number().int().min(1),
    patienceSeconds: z.number().min(0).max(86_400),
  })
  .partial();

const sharedBy = oncePer((options: ModelOptions) => {
  const { maxCalls = DEFAULT_MAX_CALLS } = parseOrThrow(limitsSchema, options, "model options");
  const { cache = DEFAULT_CACHE } = options;
  return {
    budget: new Budget(options),
    providers: new KeyedLimiter(maxCalls),
    questions: new KeyedLimiter(1),
    cache: cache === false ? undefined : new AnswerCache(cache),
  };
});

export interface Query extends Request {
  seat: Seat;
  log: (line: string) => void;
  /** Takes a call that failed and was charged for all the same. */
  bill: (call: ModelCall) => void;
}

export interface QueryResult {
  call: ModelCall;
  ending: Reply["ending"];
}

/** Gets one player's answers, in all its matches: from the disk, or else within the limits. */
export class ModelClient {
  private readonly shared: ReturnType<typeof sharedBy>;
  private readonly noticed = new Set<string>();
  private schema: JsonSchema | undefined;

  private constructor(
    game: Game,
    private readonly entrant: Entrant<FrozenModel>,
    private readonly options: ModelOptions,
    private readonly credentials: Credentials,
    private readonly connection: Connection,
  ) {
    const { provider, structured = true } = entrant.content.model;
    this.shared = sharedBy(options);
    if (structured) this.schema = answerSchema(game.schemas.orders, PROVIDERS[provider].dialect);
  }

  static async open(
    game: Game,
    entrant: Entrant<FrozenModel>,
    options: ModelOptions,
  ): Promise<ModelClient> {
    requirePrice(entrant.content, options);
    const credentials = credentialsFor(entrant.content, options);
    const connection = await Connection.open(entrant.content, credentials);
    return new ModelClient(game, entrant, options, credentials, connection);
  }

  async ask(query: Query): Promise<QueryResult> {
    const { cache, questions } = this.shared;
    if (!cache) return this.answered(query, await this.callProvider(query));
    const { matchSeed, player: seat } = query.seat;
    const key = keyOf({ ...query, player: this.entrant.hash, matchSeed, seat });
    // Two matches of a league may open with the very same question. The second waits, and reuses.
    return questions.run(key, query.signal, async () => {
      const kept = cache.get(key);
      if (kept) return this.answered(query, kept, true);
      const reply = await this.callProvider(query);
      try {
        cache.put(key, reply);
      } catch (error) {
        this.noticeOnce(query, "answers cannot be kept", messageOf(error));
      }
      return this.answered(query, reply);
    });
  }

  /** The place at the gate is kept while waiting, so that a busy provider is not asked more. */
  private callProvider(query: Query): Promise<Reply> {
    const { provider, baseUrl } = this.entrant.content.model;
    const gate = `${provider} ${new URL(baseUrl).origin}`;
    return this.shared.providers.run(gate, query.signal, () => this.callWithRetries(query));
  }

  private async callWithRetries(query: Query): Promise<Reply> {
    const retries = new RetryPolicy(this.options.patienceSeconds);
    let refusedSchema: Failure | undefined;
    for (;;) {
      const schema = refusedSchema ? undefined : this.schema;
      const outcome = await this.callOnce(query, schema);
      if (!(outcome instanceof Failure)) {
        // Only an answer without the schema shows that the schema was the trouble.
        if (refusedSchema) this.dropSchema(query, refusedSchema);
        return outcome;
      }
      if (schema && outcome.details.blamesSchema) refusedSchema = outcome;
      else await this.backOff(query, outcome, retries);
    }
  }

  private async callOnce(query: Query, schema: JsonSchema | undefined): Promise<Reply | Failure> {
    const { hash, content: frozen } = this.entrant;
    const output = frozen.model.maxOutputTokens ?? TYPICAL_OUTPUT_TOKENS;
    const tokens = plainTokens(tokensIn(query.system, query.prompt), output);
    const guess = spendingOf({ tokens, cost: costOf({ tokens }, frozen) });
    const settle = await this.shared.budget.reserve(hash, guess, query.signal);
    let paid: Reply | undefined;
    try {
      return (paid = await this.connection.call(query, schema));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      paid = error.details.billed;
      if (paid) query.bill({ ...this.answered(query, paid).call, failed: true });
      return error;
    } finally {
      settle(paid && spendingOf({ tokens: paid.tokens, cost: costOf(paid, frozen) }));
    }
  }

  private async backOff(query: Query, failure: Failure, retries: RetryPolicy): Promise<void> {
    const waitMs = retries.waitAfter(failure);
    if (waitMs === undefined) {
      const { name, content } = this.entrant;
      const player = { name, model: content.model, credentials: this.credentials };
      throw finalError(failure, retries.failures, player);
    }
    this.notice(query, `${briefly(failure)}. Trying again in ${(waitMs / 1000).toFixed(1)} s.`);
    await sleep(waitMs, undefined, { signal: query.signal });
  }

  private dropSchema(query: Query, refusal: Failure): void {
    this.schema = undefined;
    this.noticeOnce(
      query,
      "structured output was refused, so answers come as text",
      briefly(refusal),
    );
  }

  private answered(query: Query, reply: Reply, reused?: true): QueryResult {
    const { ending, reportedCost, cacheWriteTokens, ...rest } = reply;
    for (const warning of reply.warnings ?? []) this.noticeOnce(query, warning);
    const cost = costOf(reply, this.entrant.content);
    return { call: { prompt: query.prompt, ...rest, cost, reused }, ending };
  }

  private noticeOnce(query: Query, news: string, detail?: string): void {
    if (this.noticed.has(news)) return;
    this.noticed.add(news);
    this.notice(query, detail ? `${news} (${detail})` : news);
  }

  private notice({ log }: Query, news: string): void {
    log(news);
    this.options.onNotice?.(`${this.entrant.name}: ${news}`);
  }
}

function requirePrice({ model, price }: FrozenModel, { maxCost }: ModelOptions): void {
  if (maxCost === undefined || price || PROVIDERS[model.provider].reportsCost) return;
  throw new InputError(
    "--max-cost cannot be kept, because this model's price is unknown. Give it in dollars for a " +
      `million tokens, as in llm:${model.provider}/${model.name},price.input=3,price.output=15 ` +
      "(0 if it is free), or use --max-tokens.",
  );
}
