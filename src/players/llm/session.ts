import { shorten } from "../../core/wording.ts";
import { Journal } from "../../match/journal.ts";
import { plainOrders } from "../../match/plain-orders.ts";
import type { Seat, Session, TurnView } from "../../match/player.ts";
import type { Report } from "../../replay/format.ts";
import type { ModelTurn } from "../../replay/model-record.ts";
import type { Entrant } from "../entrant.ts";
import { readAnswer, type Reading } from "./answer/read.ts";
import { answerSchema } from "./answer/schema.ts";
import { promptBegunUnder } from "./begun.ts";
import type { ModelClient, Query } from "./call/client.ts";
import type { FrozenModel } from "./model.ts";
import { MAX_NOTE_CHARACTERS, NEWEST_PROMPT } from "./prompt-versions.ts";
import { retryPrompt, systemPrompt, turnPrompt, type Memory, type Place } from "./prompt.ts";
import { PROVIDERS } from "./providers.ts";
import type { ModelOptions } from "./settings.ts";

/** What stays the same in all the turns of a match. */
interface Framing extends Pick<Query, "system" | "schema"> {
  place: Place;
}

/** A model's part in one match. */
export class ModelSession implements Session {
  readonly timed = false;
  private readonly journal = new Journal();
  private readonly leaving = new AbortController();
  private framing: Framing | undefined;
  private memory: Memory = {};
  /** Filled in as the turn goes, so that a turn that fails still reports what it paid for. */
  private record: ModelTurn = { calls: [] };

  constructor(
    private readonly seat: Seat,
    private readonly entrant: Entrant<FrozenModel>,
    private readonly client: ModelClient,
    private readonly options: ModelOptions,
  ) {}

  async act(view: TurnView): Promise<unknown> {
    const framing = (this.framing ??= this.begin(view));
    const { record } = this;
    const prompt = turnPrompt(framing.place, view, this.memory);
    let reading = await this.ask(framing, prompt, record);
    if ("unusable" in reading) {
      const retry = retryPrompt(prompt, reading.unusable, framing.place.version);
      reading = await this.ask(framing, retry, record);
    }
    if ("unusable" in reading) {
      record.unusable = reading.unusable;
      this.memory = { note: this.memory.note, unusable: reading.unusable };
      return {};
    }
    record.reasoning = reading.reasoning;
    record.note = reading.note && shorten(reading.note, MAX_NOTE_CHARACTERS);
    this.memory = { note: record.note ?? this.memory.note, orders: plainOrders(reading.orders) };
    return this.memory.orders;
  }

  report(): Report {
    const { record: model } = this;
    if (model.calls.length === 0) return this.journal.take();
    this.record = { calls: [] };
    const ms = model.calls.reduce((sum, call) => sum + call.latencyMs, 0);
    return { ...this.journal.take(), ms, model };
  }

  leave(): void {
    this.leaving.abort();
  }

  private begin(opening: TurnView): Framing {
    const { seat, entrant } = this;
    const { model, price } = entrant.content;
    const { instructions, name, ...settings } = model;
    const version = promptBegunUnder(entrant, seat, opening, this.options) ?? NEWEST_PROMPT;
    const place = { ...seat, version };
    const system = systemPrompt(place, instructions);
    this.record = {
      system,
      settings: { model: name, ...settings, price, promptVersion: version.number },
      calls: [],
    };
    const { dialect } = PROVIDERS[model.provider];
    return { place, system, schema: answerSchema(seat.game.schemas.orders, dialect, version.keys) };
  }

  private async ask(
    { place, system, schema }: Framing,
    prompt: string,
    record: ModelTurn,
  ): Promise<Reading> {
    const { seat } = this;
    const { call, ending } = await this.client.ask({
      system,
      prompt,
      schema,
      seat,
      signal: this.leaving.signal,
      log: this.journal.log,
      bill: (failed) => record.calls.push(failed),
    });
    const reading = readAnswer({ ...call, ending }, seat.game.schemas.orders, place.version.keys);
    record.calls.push("unusable" in reading ? { ...call, unusable: reading.unusable } : call);
    return reading;
  }
}
