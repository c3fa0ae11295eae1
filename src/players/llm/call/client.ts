import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { oncePer } from "../../../core/data.ts";
import { InputError, messageOf } from "../../../core/errors.ts";
import { parseOrThrow } from "../../../core/schema/problems.ts";
import type { Seat } from "../../../match/player.ts";
import { spendingOf, type ModelCall } from "../../../replay/model-record.ts";
import type { Entrant } from "../../entrant.ts";
import { credentialsFor, type Credentials } from "../credentials.ts";
import type { FrozenModel } from "../model.ts";
import { PROVIDERS } from "../providers.ts";
import type { ModelOptions } from "../settings.ts";
import { gistOf, finalError } from "./advice.ts";
import { AnswerCache, DEFAULT_CACHE, keyOf } from "./answer-cache.ts";
import { Budget } from "./budget.ts";
import { Connection, type Request } from "./connection.ts";
import { Failure } from "./failure.ts";
import { KeyedLimiter } from "./limiter.ts";
import { costOf, plainTokens, tokensIn, TYPICAL_OUTPUT_TOKENS, type Reply } from "./reply.ts";
import { adaptedTo, firstForm, type RequestForm } from "./request-form.ts";
import { RetryPolicy } from "./retry-policy.ts";
import { SchemaPolicy } from "./schema-policy.ts";
import { shortfallOf } from "./truncation.ts";

const DEFAULT_MAX_CALLS = 4;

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
    cache: cache === false ? undefined : new AnswerCache(cache).prepare(),
  };
});

export interface Query extends Omit<Request, "form"> {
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
  private readonly credentials: Credentials;
  private readonly connection: Connection;
  private readonly schemas: SchemaPolicy;
  /** The last form that the server took. */
  private form: RequestForm;

  constructor(
    private readonly entrant: Entrant<FrozenModel>,
    private readonly options: ModelOptions,
  ) {
    const { content: frozen } = entrant;
    requirePrice(frozen, options);
    this.credentials = credentialsFor(frozen, options);
    this.connection = new Connection(frozen, this.credentials, options);
    this.shared = sharedBy(options);
    this.schemas = new SchemaPolicy(frozen.model.structured ?? true);
    this.form = firstForm(frozen.model);
  }

  close(): Promise<void> {
    return this.connection.close();
  }

  async ask(query: Query): Promise<QueryResult> {
    const { cache, questions } = this.shared;
    if (!cache) return this.answered(query, await this.callProvider(query));
    const { matchSeed, player: seat } = query.seat;
    const key = keyOf({ ...query, player: this.entrant.hash, matchSeed, seat });
    // Two matches of a league may open with the very same question. The second waits, and reuses.
    return questions.run(key, query.signal, async () => {
      const kept = cache.get(key);
      if (kept) return this.reused(query, kept);
      const reply = await this.callProvider(query);
      try {
        cache.put(key, reply);
      } catch (error) {
        this.noticeOnce(query, "answers cannot be kept", messageOf(error));
      }
      return this.answered(query, reply);
    });
  }

  /** Its place among the calls is kept while waiting, so that a busy provider is not asked more. */
  private callProvider(query: Query): Promise<Reply> {
    const { provider, baseUrl } = this.entrant.content.model;
    const server = `${provider} ${new URL(baseUrl).origin}`;
    return this.shared.providers.run(server, query.signal, () => this.callWithRetries(query));
  }

  private async callWithRetries(query: Query): Promise<Reply> {
    const retries = new RetryPolicy(this.options.patienceSeconds);
    let { form } = this;
    let refusedSchema: Failure | undefined;
    for (;;) {
      const schema = this.schemas.isOn && !refusedSchema ? query.schema : undefined;
      const outcome = await this.callOnce({ ...query, schema }, form);
      if (!(outcome instanceof Failure)) {
        // Only an answer shows that what was changed for it was the trouble.
        this.form = form;
        if (schema) this.schemas.accepted();
        if (refusedSchema) this.noteRefusal(query, refusedSchema);
        return outcome;
      }
      const isAboutSchema = schema && outcome.details.blames === "schema";
      const adapted = !isAboutSchema && adaptedTo(outcome, form, this.entrant.content.model);
      if (adapted) form = adapted;
      else if (schema && outcome.details.blames) refusedSchema = outcome;
      else await this.backOff(query, outcome, retries);
    }
  }

  private async callOnce(query: Query, form: RequestForm): Promise<Reply | Failure> {
    const { hash, content: frozen } = this.entrant;
    const output = frozen.model.maxOutputTokens ?? TYPICAL_OUTPUT_TOKENS;
    const tokens = plainTokens(tokensIn(query.system, query.prompt), output);
    const guess = spendingOf({ tokens, cost: costOf({ tokens }, frozen) });
    const settle = await this.shared.budget.reserve(hash, guess, query.signal);
    let paid: Reply | undefined;
    try {
      return (paid = await this.connection.call({ ...query, form }));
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
    this.notice(query, `${gistOf(failure)}. Trying again in ${(waitMs / 1000).toFixed(1)} s.`);
    await sleep(waitMs, undefined, { signal: query.signal });
  }

  private noteRefusal(query: Query, refusal: Failure): void {
    this.schemas.refused(refusal);
    const news = this.schemas.isOn
      ? "a call with structured output failed, so that one answer came as text"
      : "structured output was refused, so answers come as text";
    this.noticeOnce(query, news, gistOf(refusal));
  }

  /** It may have been kept with the check for a cut prompt off, or by a release that had none. */
  private reused(query: Query, kept: Reply): QueryResult {
    const isChecked = this.entrant.content.checkContext !== false;
    if (isChecked && shortfallOf(query.system + query.prompt, kept.tokens)) {
      const news = "a kept answer is reused, though the server seems to have cut its prompt short";
      this.noticeOnce(query, news, "to ask again, give --no-cache or another --cache");
    }
    return this.answered(query, kept, true);
  }

  private answered(query: Query, reply: Reply, reused?: true): QueryResult {
    const { ending, reportedCost, cacheWriteTokens, ...rest } = reply;
    for (const warning of reply.warnings ?? []) this.noticeOnce(query, warning);
    if (reply.refusalCategory)
      this.noticeOnce(query, `an answer was refused, in the category ${reply.refusalCategory}`);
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
