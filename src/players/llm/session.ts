import { shorten } from "../../core/wording.ts";
import { Journal } from "../../match/journal.ts";
import { plainOrders } from "../../match/plain-orders.ts";
import type { Seat, Session, TurnView } from "../../match/player.ts";
import type { Report } from "../../replay/format.ts";
import type { ModelTurn } from "../../replay/model-record.ts";
import { MAX_NOTE_CHARACTERS, readAnswer, type Reading } from "./answer/read.ts";
import type { ModelClient } from "./call/client.ts";
import type { FrozenModel } from "./model.ts";
import { retryPrompt, systemPrompt, turnPrompt, type Memory } from "./prompt.ts";

/** A model's part in one match. */
export class ModelSession implements Session {
  readonly timed = false;
  private readonly system: string;
  private readonly journal = new Journal();
  private readonly leaving = new AbortController();
  private memory: Memory = {};
  /** Filled in as the turn goes, so that a turn that fails still reports what it paid for. */
  private record: ModelTurn;

  constructor(
    private readonly seat: Seat,
    { model, price }: FrozenModel,
    private readonly client: ModelClient,
  ) {
    const { instructions, name, ...settings } = model;
    this.system = systemPrompt(seat, instructions);
    this.record = { system: this.system, settings: { model: name, ...settings, price }, calls: [] };
  }

  async act(view: TurnView): Promise<unknown> {
    const { record } = this;
    const prompt = turnPrompt(this.seat, view, this.memory);
    let reading = await this.ask(prompt, record);
    if ("unusable" in reading)
      reading = await this.ask(retryPrompt(prompt, reading.unusable), record);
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

  private async ask(prompt: string, record: ModelTurn): Promise<Reading> {
    const { seat, system } = this;
    const { call, ending } = await this.client.ask({
      system,
      prompt,
      seat,
      signal: this.leaving.signal,
      log: this.journal.log,
      bill: (failed) => record.calls.push(failed),
    });
    const reading = readAnswer({ ...call, ending }, seat.game.schemas.orders);
    record.calls.push("unusable" in reading ? { ...call, unusable: reading.unusable } : call);
    return reading;
  }
}
