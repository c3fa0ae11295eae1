import { setImmediate } from "node:timers/promises";
import { isList } from "../../../core/data.ts";
import { endsWithin } from "../../../match/deadline.ts";
import { Forfeit, type Seat, type Session, type TurnView } from "../../../match/player.ts";
import type { Report } from "../../../replay/format.ts";
import { Tail } from "../child/tail.ts";
import { overMemory, type BotSettings } from "../options.ts";
import { Conversation } from "../process/conversation.ts";
import type { SimulateRequest } from "../process/reply.ts";
import { CHARGES, ComputeMeter, UNITS_PER_MS, watchdogMs } from "../sandbox/budget.ts";
import { refusal, type Simulated } from "../simulate/answer.ts";
import type { Simulator } from "../simulate/simulator.ts";
import type { ProgramThread } from "./thread.ts";
import { FUEL_PER_UNIT, type Ending, type Launch, type Pause } from "./wire.ts";

export interface HostedModule {
  module: WebAssembly.Module;
  settings: BotSettings;
  /** Those whose last program has ended. */
  idleThreads: ProgramThread[];
  takeThread(): ProgramThread;
}

/**
 * One match of a WebAssembly bot. It runs in lockstep: from each message until it next waits for
 * input. So what it does, logs and spends in a turn never depends on the machine.
 */
export class WasmSession implements Session {
  readonly timed: boolean;
  private readonly thread: ProgramThread;
  private readonly conversation: Conversation;
  private readonly meter: ComputeMeter | undefined;
  private readonly errorOutput = new Tail();
  private launch: Launch | undefined;
  private phase: "unstarted" | "running" | "waiting" | "ended" = "unstarted";
  private input = "";
  private chargedUnits = 0;
  private simulation: Promise<unknown> | undefined;
  private spentInTurn: number | undefined;

  constructor(
    private readonly bot: HostedModule,
    seat: Seat,
    private readonly simulator: Simulator,
  ) {
    this.timed = bot.settings.metering === "timed";
    this.meter = this.timed ? undefined : new ComputeMeter(bot.settings);
    const fuelPerMs = this.meter && UNITS_PER_MS * FUEL_PER_UNIT;
    this.launch = { module: bot.module, botSeed: seat.botSeed, fuelPerMs };
    this.thread = bot.takeThread();
    this.conversation = new Conversation(seat, {
      send: (line) => (this.input += `${line}\n`),
      simulate: (...question) => (this.simulation = this.simulate(...question)),
    });
  }

  async ready(): Promise<void> {
    const { compute: perTurn, computeBank: bank } = this.bot.settings;
    await this.runFor(
      this.conversation.start(this.meter && { perTurn, bank, perMs: UNITS_PER_MS }),
    );
  }

  act(view: TurnView): Promise<unknown> {
    const answer = this.conversation.turn(view, this.meter?.beginTurn());
    return this.runFor(answer).finally(() => (this.spentInTurn = this.meter?.spent));
  }

  report(): Report {
    const { spentInTurn } = this;
    this.spentInTurn = undefined;
    const report = this.conversation.journal.take();
    return spentInTurn === undefined
      ? report
      : { ...report, compute: Math.round(spentInTurn * 1000) / 1000 };
  }

  timeOut(): string {
    void this.thread.stop();
    return this.withOutput(this.conversation.whyNoAnswer(this.errorOutput.text(), true));
  }

  /** It is sent no `end`, since nothing that it did then could be seen. */
  async leave(): Promise<void> {
    if (this.phase === "waiting") await this.thread.resume();
    if (this.phase === "running") await this.thread.stop();
    else this.bot.idleThreads.push(this.thread);
    this.phase = "ended";
    await this.simulator.close();
  }

  private async runFor(answer: Promise<unknown>): Promise<unknown> {
    const { pending } = this.conversation;
    const running = this.runWhileAsked().catch((error: unknown) => pending.fail(error as Error));
    const outcome = Promise.all([answer, running]);
    const limitMs = this.meter && watchdogMs(this.meter.left);
    if (limitMs !== undefined && !(await endsWithin(outcome, limitMs)))
      throw new Forfeit("timeout", `Its work took far longer than its count: over ${limitMs} ms.`);
    const [orders] = await outcome;
    // What it does after its answer, until it reads again, belongs to the same turn.
    if (this.meter?.overrun) throw new Forfeit("budget", this.meter.overrun);
    return orders;
  }

  private async runWhileAsked(): Promise<void> {
    const { conversation, meter } = this;
    while (conversation.pending.isWaiting && this.phase !== "ended") {
      if (meter?.overrun) throw new Forfeit("budget", meter.overrun);
      if (this.input === "") {
        const cause = conversation.whyNoAnswer(this.errorOutput.text(), false);
        throw new Forfeit(
          "timeout",
          this.withOutput(`It waits for input, but has not answered.\n${cause}`),
        );
      }
      const { ending } = await this.resume();
      if (ending) conversation.close(() => this.forfeitFor(ending));
    }
  }

  private async resume(): Promise<Pause> {
    const { launch, input, meter, conversation } = this;
    const fuel = Math.floor((meter?.left ?? 0) * FUEL_PER_UNIT);
    const chargedFuel = Math.round(this.chargedUnits * FUEL_PER_UNIT);
    [this.launch, this.input, this.chargedUnits, this.phase] = [undefined, "", 0, "running"];
    const pause = await this.thread.resume({ launch, input, fuel, chargedFuel });
    this.phase = pause.ending ? "ended" : "waiting";
    meter?.spend(pause.spentFuel / FUEL_PER_UNIT);
    this.logErrors(Buffer.from(pause.stderr));
    conversation.receive(Buffer.from(pause.stdout));
    // The end of one simulation may begin the next.
    for (let last; (last = this.simulation);) {
      this.simulation = undefined;
      await last.then(() => setImmediate());
    }
    return pause;
  }

  private async simulate(
    request: SimulateRequest,
    line: string,
    state: unknown,
  ): Promise<Simulated> {
    const alternatives = isList(request.orders) ? request.orders.length : 1;
    const units = CHARGES.simulate * alternatives + CHARGES.perCharacter * line.length;
    this.meter?.spend(units);
    this.chargedUnits += units;
    if (this.meter?.overrun) return refusal(request.id, "the budget is used up.");
    return this.simulator.answer(request, line, state);
  }

  private logErrors(bytes: Buffer): void {
    const { journal } = this.conversation;
    if (bytes.length === 0) return;
    this.errorOutput.add(bytes);
    for (const line of bytes
      .toString()
      .replace(/\r?\n$/, "")
      .split(/\r?\n/))
      journal.addLine(line);
  }

  private forfeitFor(ending: Ending): Forfeit {
    const explained = (cause: string): string =>
      this.withOutput([cause, this.conversation.failedAttempt()].filter(Boolean).join("\n"));
    switch (ending.cause) {
      case "fuel":
        return new Forfeit("budget", this.meter?.overrun ?? "It used up its compute.");
      case "memory":
        return new Forfeit("memory", explained(overMemory(this.bot.settings.memoryMb)));
      case "stack":
        return new Forfeit(
          "crash",
          explained("Its calls went too deep. Look for a recursion that does not end."),
        );
      case "trap":
        return new Forfeit("crash", explained(`It trapped: ${ending.trace}`));
      case "exit":
        return new Forfeit("crash", explained(`It exited with code ${ending.code}.`));
    }
  }

  private withOutput(cause: string): string {
    return [cause, this.conversation.outputTail(this.errorOutput.text())]
      .filter(Boolean)
      .join("\n");
  }
}
