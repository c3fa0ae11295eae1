import type { InputError } from "../../../core/errors.ts";
import { endsWithin } from "../../../match/deadline.ts";
import type { LoadWatch } from "../../../match/load.ts";
import { Forfeit, type Seat, type Session, type TurnView } from "../../../match/player.ts";
import type { MatchResult, Report } from "../../../replay/format.ts";
import type { Child, Exit } from "../child/child.ts";
import { logStream } from "../child/logs.ts";
import { MEGABYTE } from "../options.ts";
import type { Simulator } from "../simulate/simulator.ts";
import { Conversation } from "./conversation.ts";

const EXIT_GRACE_MS = 500;
const MAX_UNREAD_BYTES = 64 * MEGABYTE;

export interface Program {
  /** From then on it is known to run here, and any exit is its own doing. */
  hasBeenReady: boolean;
  start(): Promise<Child>;
  /** Puts the author's own paths into error output, with any advice that it calls for. */
  explain(errorOutput: string): string;
  /** For one that ended before it was ready: the fault, if that lies in its set-up. */
  startFault(exit: Exit, errorOutput: string): InputError | undefined;
}

/** One match of a process, which speaks the protocol on its standard streams. */
export class ProcessSession implements Session {
  readonly timed = true;
  private readonly conversation: Conversation;
  private readonly starting: Promise<void>;
  private child!: Child;
  private flushErrors: (() => void) | undefined;

  constructor(
    private readonly program: Program,
    seat: Seat,
    private readonly simulator: Simulator,
  ) {
    this.conversation = new Conversation(seat, {
      send: (line) => this.send(line),
      simulate: (...question) => simulator.answer(...question),
      output: {
        pause: () => this.child.pipe(1).pause(),
        resume: () => this.child.pipe(1).resume(),
      },
    });
    this.starting = this.start();
    this.starting.catch(() => undefined);
  }

  prepare(): Promise<void> {
    return this.starting;
  }

  async ready(): Promise<void> {
    await this.starting;
    const { child, conversation } = this;
    const answer = conversation.start();
    child.pipe(1).on("data", (chunk: Buffer) => conversation.receive(chunk));
    child.ended.then(
      (exit) => conversation.close(() => this.verdictOn(exit)),
      (error: unknown) => conversation.pending.fail(error as Error),
    );
    await answer;
    this.program.hasBeenReady = true;
  }

  act(view: TurnView): Promise<unknown> {
    return this.conversation.turn(view);
  }

  report(): Report {
    this.flushErrors?.();
    return this.conversation.journal.take();
  }

  watchLoad(limitMs: number): LoadWatch {
    return this.simulator.watchLoad(this.child.watchLoad(limitMs));
  }

  timeOut(): string {
    const { child } = this;
    const cause = this.conversation.whyNoAnswer(child.errorOutput.text(), child.isWorking());
    child.kill();
    void this.simulator.close();
    return this.withOutput(cause);
  }

  async leave(result: MatchResult | null): Promise<void> {
    const [start] = await Promise.allSettled([this.starting]);
    if (start.status === "rejected") return;
    if (this.conversation.end(result)) {
      this.child.pipe(0).end();
      await endsWithin(this.child.ended, EXIT_GRACE_MS);
    }
    await Promise.all([this.child.stop(), this.simulator.close()]);
  }

  private async start(): Promise<void> {
    this.child = await this.program.start();
    this.flushErrors = logStream(this.child.pipe(2), () => this.conversation.journal);
  }

  private send(line: string): void {
    const input = this.child.pipe(0);
    if (input.writableLength <= MAX_UNREAD_BYTES) return void input.write(`${line}\n`);
    this.conversation.pending.fail(new Forfeit("crash", "It answers without reading its input."));
    this.child.kill();
  }

  private verdictOn(exit: Exit): Error {
    const { child, conversation, program } = this;
    const forfeit = child.forfeitFor(exit, this.withOutput(conversation.failedAttempt()));
    const hasStarted = program.hasBeenReady || !conversation.pending.isWaiting;
    if (hasStarted || forfeit.cause !== "crash") return forfeit;
    return program.startFault(exit, child.errorOutput.text()) ?? forfeit;
  }

  private withOutput(cause: string | undefined): string {
    const errorOutput = this.program.explain(this.child.errorOutput.text());
    return [cause, this.conversation.outputTail(errorOutput)].filter(Boolean).join("\n");
  }
}
