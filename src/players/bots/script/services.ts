import { messageOf } from "../../../core/errors.ts";
import { shorten } from "../../../core/wording.ts";
import { MAX_LOG_CHARACTERS, MAX_SHAPES } from "../../../match/caps.ts";
import { MAX_REPLY_BYTES, MEGABYTE } from "../options.ts";
import type { Simulate } from "../simulate/answer.ts";
import type { GuestCall } from "./guest.ts";
import type { RealmHost } from "./realm.ts";
import { LONGEST_ERROR, type Notice, type WorkerFault } from "./wire.ts";

const LONGEST_DRAWING = 2000;

/** The worker's side of one match. It passes on just enough for the journal to see a cap passed. */
export class Services implements RealmHost {
  private model: Simulate | undefined;
  private finish: (() => void) | undefined;
  private hasFailed = false;
  private characters = 0;
  private drawings = 0;

  constructor(
    private readonly makeModel: () => Simulate,
    private readonly send: (notice: Notice, json: string, mayWait?: boolean) => void,
  ) {}

  /** Starts the guest on something, and waits until it is done or has failed. */
  serve(start: () => void): Promise<void> {
    return new Promise((resolve) => {
      this.finish = resolve;
      start();
    });
  }

  readonly call = (call: GuestCall, text: string): string => {
    if (call === "simulate") return this.simulate(text);
    if (call === "computeLeft") return "Infinity";
    if (call === "log") this.log(text);
    else if (call === "draw") this.draw(text);
    else if (call === "done") this.answer(text);
    else this.fail({ cause: "crash", detail: text });
    return "";
  };

  count(spentUnits: number, isFinal?: boolean): void {
    if (!this.hasFailed) this.send("spent", String(spentUnits), isFinal);
  }

  fail({ cause, detail }: WorkerFault): void {
    if (this.hasFailed) return;
    this.hasFailed = true;
    this.send("fault", JSON.stringify({ cause, detail: shorten(detail, LONGEST_ERROR) }));
    this.finish?.();
  }

  /** The turn's log has been handed over. */
  turnOver(): void {
    this.characters = this.drawings = 0;
  }

  private answer(orders: string): void {
    if (this.hasFailed || !this.finish) return;
    const tooLarge = `(orders larger than the limit of ${MAX_REPLY_BYTES / MEGABYTE} MB)`;
    this.send("done", orders.length > MAX_REPLY_BYTES ? JSON.stringify(tooLarge) : orders);
    this.finish();
    this.finish = undefined;
  }

  private log(line: string): void {
    if (this.characters > MAX_LOG_CHARACTERS) return;
    this.characters += line.length + 1;
    this.send("log", JSON.stringify(line.slice(0, MAX_LOG_CHARACTERS + 1)));
  }

  private draw(shape: string): void {
    if (this.drawings++ > MAX_SHAPES) return;
    this.send("draw", shape.length > LONGEST_DRAWING ? '"(too long)"' : shape);
  }

  /** Gives the forecast, or as a string the reason why there is none. */
  private simulate(call: string): string {
    try {
      this.model ??= this.makeModel();
      return JSON.stringify(this.model(...(JSON.parse(call) as Parameters<Simulate>)));
    } catch (error) {
      return JSON.stringify(messageOf(error));
    }
  }
}
