import { quote } from "../../../core/wording.ts";
import { MAX_REPLY_BYTES, MEGABYTE } from "../options.ts";
import { findFlaw } from "./json-flaw.ts";
import { readMessage, type Message } from "./reply.ts";

export const TOO_LONG = `longer than the limit of ${MAX_REPLY_BYTES / MEGABYTE} MB`;

const SHARED_LINE =
  "It printed other text before its answer, on the same line. End debug text with a newline.";
const WRONG_STREAM =
  "It printed its answer to standard error. Print it to standard output, and flush that.";
const UTF_16 = "It prints in UTF-16. Ergon reads UTF-8.";
const NO_NEWLINE = "Its last line has no newline at its end.";
const STILL_WORKING = "It was still computing. Look for a search or a loop that does not stop.";
const FLUSH =
  "If it did print its answer, it must flush its output after each line, as print(…, flush=True) does in Python and fflush(stdout) in C.";

const OPENS_AN_OBJECT = /^\s*(b?['"]|\[\s*)?\{/;
const SHOWN_AROUND = 30;

/** Gathers what a process prints instead of the awaited answer, to say why that has not come. */
export class Diagnosis {
  /** Put into words only if the answer never comes. */
  private finding: (() => string) | undefined;
  private hasFailedAttempt = false;

  constructor(private readonly awaited: number | "ready") {}

  isAnswer(message: Message | undefined): boolean {
    if (this.awaited === "ready") return message?.type === "ready";
    return message?.type === "reply" && message.turn === this.awaited;
  }

  addStrayReply(turn: unknown): void {
    this.addAttempt(
      () => `It answered for turn ${quote(turn)}, but Ergon was waiting for ${this.wanted}.`,
    );
  }

  addLongLine(): void {
    this.addAttempt(() => `It printed a line ${TOO_LONG}.`);
  }

  addLine(line: string): void {
    const isOnTopic = (this.awaited === "ready" ? /ready/i : /orders|simulate/i).test(line);
    if (this.isAnswer(readMessage(line.slice(line.indexOf("{")))))
      this.addAttempt(() => SHARED_LINE);
    else if (line.includes("{\0")) this.addAttempt(() => UTF_16);
    else if (line === "{" || (isOnTopic && OPENS_AN_OBJECT.test(line)))
      this.addAttempt(() => this.faultIn(line));
    else if (isOnTopic || OPENS_AN_OBJECT.test(line)) this.finding ??= () => this.waiting;
  }

  /** What was wrong with its try at an answer, if it made one. */
  ofAttempt(): string | undefined {
    return this.hasFailedAttempt ? this.finding?.() : undefined;
  }

  ofTimeout(bot: { errorOutput: string; isInMidLine: boolean; isWorking: boolean }): string {
    const isOnWrongStream = bot.errorOutput.split("\n").some((l) => this.isAnswer(readMessage(l)));
    const cause = this.ofAttempt() ?? (bot.isInMidLine ? NO_NEWLINE : undefined);
    if (bot.isWorking) return [cause, STILL_WORKING].filter(Boolean).join("\n");
    if (cause !== undefined) return cause;
    if (isOnWrongStream) return WRONG_STREAM;
    return this.finding?.() ?? FLUSH;
  }

  private addAttempt(finding: () => string): void {
    this.finding = finding;
    this.hasFailedAttempt = true;
  }

  private faultIn(line: string): string {
    const flaw = findFlaw(line);
    if (!flaw) return `It printed JSON of another shape.\n${this.waiting}`;
    const start = Math.max(0, flaw.index - SHOWN_AROUND);
    const excerpt = line.slice(start, flaw.index + SHOWN_AROUND).replace(/\p{Cc}/gu, " ");
    return [
      `Its answer is not valid JSON at character ${flaw.index + 1}: ${flaw.cause}`,
      `  ${excerpt}`,
      `  ${"^".padStart(flaw.index - start + 1)}`,
      this.waiting,
    ].join("\n");
  }

  private get waiting(): string {
    return `Ergon was waiting for ${this.wanted}, as JSON on a line of its own.`;
  }

  private get wanted(): string {
    return this.awaited === "ready" ? '{"type":"ready"}' : `{"turn":${this.awaited},"orders":{…}}`;
  }
}
