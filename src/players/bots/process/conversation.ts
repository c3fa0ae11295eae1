// Ergon's side of the protocol in docs/protocol.md, whatever carries its lines.
import type { ComputeBudget } from "../../../core/bot.ts";
import { isList } from "../../../core/data.ts";
import { quote, shorten } from "../../../core/wording.ts";
import { Journal } from "../../../match/journal.ts";
import type { Seat, TurnView } from "../../../match/player.ts";
import { resultSeenBy } from "../../../match/view.ts";
import type { MatchResult } from "../../../replay/format.ts";
import { TaskQueue, type Flow } from "../child/task-queue.ts";
import { LineReader } from "../child/lines.ts";
import { Pending } from "../child/pending.ts";
import { MAX_REPLY_BYTES } from "../options.ts";
import { refusal, type Simulated } from "../simulate/answer.ts";
import { Diagnosis, TOO_LONG } from "./diagnosis.ts";
import { readMessage, requestStartedBy, type Answer, type SimulateRequest } from "./reply.ts";

const PROTOCOL = 1;
const LAST_LINES = 5;
const LONGEST_LAST_LINE = 300;
const SIMULATING = "It was waiting for simulate, which runs on its own clock.";

export interface Transport {
  /** Takes a line without its newline. */
  send(line: string): void;
  /** `line` is the request as the bot wrote it, and `turnState` only what the bot may see. */
  simulate(
    request: SimulateRequest,
    line: string,
    turnState: unknown,
  ): Simulated | Promise<Simulated>;
  /** The bot's output, which is held up while a simulation takes time. */
  output?: Flow;
}

export class Conversation {
  readonly journal = new Journal();
  readonly pending = new Pending<unknown>();
  private readonly tasks: TaskQueue;
  private readonly lines = new LineReader(
    MAX_REPLY_BYTES,
    (line) => this.tasks.add(() => this.receiveLine(line)),
    (start) => this.tasks.add(() => this.receiveLongLine(start)),
  );
  private readonly lastLines: string[] = [];
  private diagnosis = new Diagnosis("ready");
  private view: TurnView | undefined;
  private isSimulating = false;

  constructor(
    private readonly seat: Seat,
    private readonly transport: Transport,
  ) {
    this.tasks = new TaskQueue(transport.output);
  }

  /** Only a counted bot is given `compute`, here and in `turn`. */
  start(compute?: ComputeBudget & { perMs: number }): Promise<unknown> {
    const { game, player, players, config, limits, botSeed, params = {} } = this.seat;
    const start = { protocol: PROTOCOL, game: game.name, player, players, config, limits, botSeed };
    return this.ask({ type: "start", ...start, params, compute });
  }

  turn(view: TurnView, compute?: ComputeBudget): Promise<unknown> {
    const { turn, state, events, rejected, bankMs } = (this.view = view);
    this.diagnosis = new Diagnosis(turn);
    return this.ask({ type: "turn", turn, state, events, rejected, bankMs, compute });
  }

  /** Says whether the bot was told. One that has failed, or still owes an answer, is not. */
  end(result: MatchResult | null): boolean {
    this.view = undefined;
    if (!result || this.pending.isWaiting || this.pending.hasFailed) return false;
    this.transport.send(JSON.stringify({ type: "end", result: resultSeenBy(this.seat, result) }));
    return true;
  }

  receive(chunk: Buffer): void {
    this.lines.push(chunk);
  }

  /** The bot's output has ended. The verdict is asked for once all of it has been dealt with. */
  close(verdict: () => Error): void {
    this.lines.flush();
    this.tasks.add(() => this.pending.fail(verdict()));
  }

  whyNoAnswer(errorOutput: string, isWorking: boolean): string {
    if (this.isSimulating) return SIMULATING;
    const isInMidLine = this.lines.unfinishedBytes > 0;
    return this.diagnosis.ofTimeout({ errorOutput, isInMidLine, isWorking });
  }

  /** What was wrong with its last try at an answer, if it made one. */
  failedAttempt(): string | undefined {
    return this.diagnosis.ofAttempt();
  }

  outputTail(errorOutput: string): string {
    const printed = this.lastLines.map((line) => shorten(line, LONGEST_LAST_LINE)).join("\n");
    return [
      printed && `Its last output:\n${printed}`,
      errorOutput && `Its error output:\n${errorOutput}`,
    ]
      .filter(Boolean)
      .join("\n");
  }

  private ask(message: object): Promise<unknown> {
    const answer = this.pending.next();
    this.transport.send(JSON.stringify(message));
    return answer;
  }

  private receiveLine(line: string): Promise<void> | void {
    const message = readMessage(line);
    if (message?.type === "simulate") return this.simulate(message, line);
    if (message && this.pending.isWaiting && this.diagnosis.isAnswer(message)) this.accept(message);
    else if (message?.type === "reply") this.ignoreReply(message.turn);
    else {
      this.diagnosis.addLine(line);
      this.addToLog(line);
    }
  }

  private simulate(request: SimulateRequest, line: string): Promise<void> | undefined {
    const answer =
      this.view && this.pending.isWaiting
        ? this.transport.simulate(request, line, this.view.state)
        : refusal(request.id, "a bot may ask only during its own turn.");
    this.isSimulating = true;
    if (answer instanceof Promise) return answer.then((late) => this.sendSimulated(late));
    this.sendSimulated(answer);
    return undefined;
  }

  private sendSimulated({ line, error }: Simulated): void {
    this.isSimulating = false;
    if (error !== undefined) this.journal.addLine(`[simulate: ${error}]`);
    this.transport.send(line);
  }

  private ignoreReply(turn: unknown): void {
    this.diagnosis.addStrayReply(turn);
    this.journal.addLine(`[ignored an answer for turn ${quote(turn)}, which was not awaited]`);
  }

  private receiveLongLine(start: string): void {
    const request = requestStartedBy(start);
    if (request) this.sendSimulated(refusal(request.id, `the request is ${TOO_LONG}.`));
    else {
      this.diagnosis.addLongLine();
      this.addToLog(`${start}… [cut: this line was ${TOO_LONG}]`);
    }
  }

  private accept(answer: Answer): void {
    const { orders = null, rest = {} } = answer.type === "reply" ? answer : {};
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
}
