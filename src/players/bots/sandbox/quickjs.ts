// The sandbox for scripts: QuickJS, which counts a bot's work and is as new for each match.
import type { QuickJSHandle } from "quickjs-emscripten-core";
import { overMemory } from "../options.ts";
import { describeThrown, type GuestCall } from "../script/guest.ts";
import type { Realm, RealmHost, Realms } from "../script/realm.ts";
import { BUNDLE_NAME, type CountedLimits, type WorkerFault } from "../script/wire.ts";
import { CHARGES, ComputeMeter, REPORT_EVERY_UNITS } from "./budget.ts";
import { Engine, type GuestHost } from "./engine.ts";
import { BORROWED_MATH } from "./globals.ts";

const MATH: ((...values: number[]) => number)[] = BORROWED_MATH.map((name) =>
  Math[name].bind(Math),
);

export async function countedRealms(memoryMb: number): Promise<Realms> {
  let engine = await Engine.create(memoryMb);
  return {
    open: ({ code, counted }, seat, host) =>
      new CountedRealm(engine, code, seat, host, counted as CountedLimits),
    renew: async () => void (engine = await engine.renewed()),
  };
}

/** Nothing in it is freed one by one at the end: the engine's whole memory is put back. */
class CountedRealm implements Realm, GuestHost {
  private readonly guest: Record<"load" | "turn", QuickJSHandle>;
  private readonly meter: ComputeMeter;
  private reported = 0;
  private outcome: { call: GuestCall; text: string } | undefined;
  private breach: WorkerFault | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly code: string,
    seat: string,
    private readonly host: RealmHost,
    private readonly limits: CountedLimits,
  ) {
    const { context } = engine;
    this.meter = new ComputeMeter(limits);
    const guest = engine.enter(this, seat);
    this.guest = { load: context.getProp(guest, "load"), turn: context.getProp(guest, "turn") };
    context.runtime.setInterruptHandler(() => !this.spend(1));
  }

  load(): void {
    const { engine, guest } = this;
    this.run(() => engine.call(guest.load, engine.evaluate(this.code, BUNDLE_NAME)));
  }

  turn(view: string): void {
    const { engine, guest } = this;
    this.meter.beginTurn();
    this.run(() => engine.context.newString(view).consume((text) => engine.call(guest.turn, text)));
  }

  close(): boolean {
    return true;
  }

  receive(call: GuestCall, text: string): string | undefined {
    const charge = call === "simulate" ? CHARGES.simulate : CHARGES.smallCall;
    if (call === "done" || call === "crash") this.outcome ??= { call, text };
    else if (this.spend(charge + text.length * CHARGES.perCharacter))
      return call === "computeLeft" ? String(this.meter.left) : this.host.call(call, text);
    return undefined;
  }

  math(index: number, values: number[]): number {
    this.spend(CHARGES.smallCall);
    return MATH[index](...values);
  }

  nowMs(): number {
    this.spend(CHARGES.smallCall);
    return this.meter.nowMs;
  }

  /** The verdict comes from the host's own counts, whatever the bot has caught or claimed. */
  private run(start: () => void): void {
    this.reported = 0;
    this.outcome = undefined;
    try {
      start();
      this.runJobs();
    } catch (error) {
      // What the bot threw is the cause of the error that wraps it.
      const thrown = error instanceof Error ? (error.cause ?? error) : error;
      this.outcome = { call: "crash", text: describeThrown(thrown) };
    }
    this.conclude();
  }

  private runJobs(): void {
    do this.engine.context.runtime.executePendingJobs().unwrap();
    while (!this.outcome && this.spend(CHARGES.smallCall) && this.runTimer());
  }

  private runTimer(): boolean {
    const { engine } = this;
    return engine.call(engine.runTimer).consume((ran) => engine.context.dump(ran) === true);
  }

  private conclude(): void {
    const { outcome, host } = this;
    if (outcome?.call === "crash" && /^InternalError: out of memory/.test(outcome.text))
      this.engine.memory.isExhausted = true;
    this.spend(0);
    host.count(this.meter.spent, true);
    if (this.breach) host.fail(this.breach);
    else if (outcome) host.call(outcome.call, outcome.text);
    else host.fail({ cause: "timeout", detail: "It waits for a promise that can never settle." });
  }

  /** Says whether the bot may go on. */
  private spend(units: number): boolean {
    const { meter } = this;
    meter.spend(units);
    const { spent, overrun } = meter;
    if (this.engine.memory.isExhausted)
      this.breach ??= { cause: "memory", detail: overMemory(this.limits.memoryMb) };
    if (overrun !== undefined) this.breach ??= { cause: "budget", detail: overrun };
    if (this.breach || spent >= this.reported + REPORT_EVERY_UNITS)
      this.host.count((this.reported = spent));
    // An async function catches even an interruption, so the verdict must not wait for the bot.
    if (this.breach) this.host.fail(this.breach);
    return this.breach === undefined;
  }
}
