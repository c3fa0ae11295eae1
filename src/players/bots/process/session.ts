// Ergon's side of the protocol in docs/protocol.md.
import { isList } from "../../../core/data.ts";
import { quote, shorten } from "../../../core/wording.ts";
import { endsWithin } from "../../../match/deadline.ts";
import { Journal } from "../../../match/journal.ts";
import type { LoadWatch } from "../../../match/load.ts";
import { Forfeit, type Seat, type Session, type TurnView } from "../../../match/player.ts";
import { resultSeenBy } from "../../../match/view.ts";
import type { MatchResult, Report } from "../../../replay/format.ts";
import type { Child } from "../child/child.ts";
import { LineReader } from "../child/lines.ts";
import { logStream } from "../child/logs.ts";
import { Pending } from "../child/pending.ts";
import { MAX_REPLY_BYTES, MEGABYTE } from "../options.ts";
import { readMessage, type Message } from "./reply.ts";

const PROTOCOL = 1;
const FAREWELL_MS = 500;
const MAX_UNREAD_BYTES = 64 * MEGABYTE;
const LAST_LINES = 5;
const LONGEST_LAST_LINE = 300;

const TOO_LONG = `longer than the limit of ${MAX_REPLY_BYTES / MEGABYTE} MB`;
const SHARED_LINE =
  "It printed other text before its answer, on the same line. End debug text with a newline.";
const FLUSH =
  "If it did print its answer, it must flush its output after each line, as print(…, flush=True) does in Python and fflush(stdout) in C.";

export interface Program {
  start(): Child;
  /** Puts the author's own paths into error output, with any advice that it calls for. */
  explain(errorOutput: string): string;
}

export class ProcessSession implements Session {
  readonly timed = true;
  private readonly journal = new Journal();
  private readonly pending = new Pending<unknown>();
  private readonly child: Child;
  private readonly lines = new LineReader(
    MAX_REPLY_BYTES,
    (line) => this.hear(line),
    (start) => this.hearLongLine(start),
  );
  private readonly flushErrors: () => void;
  private readonly lastLines: string[] = [];
  private awaited: number | "ready" = "ready";
  /** The likeliest reason so far why the awaited answer has not come. */
  private suspicion: string | undefined;

  constructor(
    private readonly program: Program,
    private readonly seat: Seat,
  ) {
    this.child = program.start();
    this.flushErrors = logStream(this.child.pipe(2), () => this.journal);
  }

  async ready(): Promise<void> {
    const { game, player, players, config, limits, botSeed, params = {} } = this.seat;
    const start = { protocol: PROTOCOL, game: game.name, player, players, config, limits, botSeed };
    const answer = this.ask("ready", { type: "start", ...start, params });
    this.listen();
    await answer;
  }

  act({ turn, state, events, rejected, bankMs }: TurnView): Promise<unknown> {
    return this.ask(turn, { type: "turn", turn, state, events, rejected, bankMs });
  }

  report(): Report {
    this.flushErrors();
    return this.journal.take();
  }

  watchLoad(): LoadWatch {
    return this.child.watchLoad();
  }

  timeOut(): string {
    this.child.kill();
    const unfinished =
      this.lines.unfinishedBytes > 0 ? "Its last line has no newline at its end." : undefined;
    const advice = this.suspicion === SHARED_LINE ? undefined : FLUSH;
    return [this.suspicion ?? unfinished, advice, this.lastWords()].filter(Boolean).join("\n");
  }

  async leave(result: MatchResult | null): Promise<void> {
    if (result && !this.pending.isWaiting && !this.pending.hasFailed) {
      const known = resultSeenBy(this.seat, result);
      this.child.pipe(0).end(`${JSON.stringify({ type: "end", result: known })}\n`);
      await endsWithin(this.child.ended, FAREWELL_MS);
    }
    await this.child.stop();
  }

  private listen(): void {
    const { child, pending } = this;
    child.pipe(1).on("data", (chunk: Buffer) => this.lines.push(chunk));
    child.ended.then(
      (exit) => {
        this.lines.flush();
        pending.fail(child.forfeitFor(exit, this.lastWords()));
      },
      (error: unknown) => pending.fail(error as Error),
    );
  }

  private ask(awaited: number | "ready", message: object): Promise<unknown> {
    const input = this.child.pipe(0);
    if (input.writableLength > MAX_UNREAD_BYTES) {
      this.pending.fail(new Forfeit("crash", "It answers without reading its input."));
      this.child.kill();
    }
    this.awaited = awaited;
    this.suspicion = undefined;
    input.write(`${JSON.stringify(message)}\n`);
    return this.pending.next();
  }

  private hear(line: string): void {
    const message = readMessage(line);
    if (message && this.isAwaited(message)) this.accept(message);
    else if (message?.type === "reply") this.ignoreReply(quote(message.turn));
    else this.hearAside(line);
  }

  private ignoreReply(turn: string): void {
    this.suspicion = `It answered for turn ${turn}, but Ergon was waiting for ${this.wanted()}.`;
    this.journal.addLine(`[ignored an answer for turn ${turn}, which was not awaited]`);
  }

  private hearAside(line: string): void {
    const tail = readMessage(line.slice(line.indexOf("{")));
    if (tail && this.isAwaited(tail)) this.suspicion = SHARED_LINE;
    else if ((this.awaited === "ready" ? /ready/i : /orders|^\s*\{/).test(line))
      this.suspicion ??= `Ergon was waiting for ${this.wanted()}, as JSON on a line of its own.`;
    this.addToLog(line);
  }

  private hearLongLine(start: string): void {
    this.suspicion = `It printed a line ${TOO_LONG}.`;
    this.addToLog(`${start}… [cut: this line was ${TOO_LONG}]`);
  }

  private isAwaited(message: Message): boolean {
    if (!this.pending.isWaiting) return false;
    if (this.awaited === "ready") return message.type === "ready";
    return message.type === "reply" && message.turn === this.awaited;
  }

  private wanted(): string {
    return this.awaited === "ready" ? '{"type":"ready"}' : `{"turn":${this.awaited},"orders":{…}}`;
  }

  private accept(message: Message): void {
    const { orders = null, rest = {} } = message.type === "reply" ? message : {};
    for (const [key, value] of Object.entries(rest)) this.acceptExtra(key, value);
    this.pending.answer(orders);
  }

  private acceptExtra(key: string, value: unknown): void {
    const { journal } = this;
    if (value === null || key === "type") return;
    if (key === "note" && typeof value === "string") journal.setNote(value);
    else if (key === "draw" && isList(value)) for (const shape of value) journal.addShape(shape);
    else
      journal.addLine(
        `[ignored ${quote(key)}: a reply may add "note" as text and "draw" as a list]`,
      );
  }

  private addToLog(line: string): void {
    this.journal.addLine(line);
    if (line !== "" && this.lastLines.push(line) > LAST_LINES) this.lastLines.shift();
  }

  private lastWords(): string {
    const printed = this.lastLines.map((line) => shorten(line, LONGEST_LAST_LINE)).join("\n");
    const errors = this.program.explain(this.child.errorOutput.text());
    return [printed && `Its last output:\n${printed}`, errors && `Its error output:\n${errors}`]
      .filter(Boolean)
      .join("\n");
  }
}
