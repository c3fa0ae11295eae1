// The sandbox for scripts: QuickJS, compiled to WebAssembly, with a memory of its own for each match.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import release from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import { MEGABYTE, overMemory, type BotSettings } from "../options.ts";
import { describeThrown, type GuestCall } from "../script/guest.ts";
import { guestCode, type Realm, type RealmHost } from "../script/realm.ts";
import { BUNDLE_NAME, type WorkerFault } from "../script/wire.ts";
import { CHARGES, ComputeMeter, REPORT_EVERY_UNITS } from "./budget.ts";
import { BORROWED_MATH } from "./globals.ts";

type Limits = Pick<BotSettings, "compute" | "computeBank" | "memoryMb">;

const PAGES_PER_MB = MEGABYTE / 65_536;
const LEAST_MB = 16;
const MOST_MB = 2048;
const STACK_BYTES = 256 * 1024;
const SCRIPT = { type: "global" } as const;

const MATH: ((...values: number[]) => number)[] = BORROWED_MATH.map((name) =>
  Math[name].bind(Math),
);

const guest = guestCode();
const wasmModule = new WebAssembly.Module(
  readFileSync(createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm")),
);

/** QuickJS's own memory limit does not hold, but that of the WebAssembly under it does. */
class BoundedMemory extends WebAssembly.Memory {
  /** The allocator asks again for less, so only the last refusal is final. */
  isExhausted = false;

  constructor(memoryMb: number) {
    const maximumMb = Math.min(Math.max(memoryMb, LEAST_MB), MOST_MB);
    super({ initial: LEAST_MB * PAGES_PER_MB, maximum: maximumMb * PAGES_PER_MB });
  }

  override grow(pages: number): number {
    this.isExhausted = true;
    const before = super.grow(pages);
    this.isExhausted = false;
    return before;
  }
}

export async function openQuickJs(
  code: string,
  seat: string,
  host: RealmHost,
  limits: Limits,
): Promise<Realm> {
  const wasmMemory = new BoundedMemory(limits.memoryMb);
  const variant = newVariant(release as unknown as QuickJSSyncVariant, { wasmModule, wasmMemory });
  const context = (await newQuickJSWASMModuleFromVariant(variant)).newContext();
  return new QuickJsRealm(context, wasmMemory, host, limits).enter(seat, code);
}

/** Nothing in it is freed one by one at the end: the whole instance is dropped. */
class QuickJsRealm implements Realm {
  private guest!: Record<"load" | "turn" | "runTimer", QuickJSHandle>;
  private code = "";
  private readonly meter: ComputeMeter;
  private reported = 0;
  private outcome: { call: GuestCall; text: string } | undefined;
  private breach: WorkerFault | undefined;

  constructor(
    private readonly context: QuickJSContext,
    private readonly memory: BoundedMemory,
    private readonly host: RealmHost,
    private readonly limits: Limits,
  ) {
    this.meter = new ComputeMeter(limits);
  }

  enter(seat: string, code: string): this {
    const { context } = this;
    context.runtime.setMaxStackSize(STACK_BYTES);
    const exports = context.evalCode(`${guest}; ergonGuest`, "ergon-guest.js", SCRIPT).unwrap();
    const runTimer = this.callGuest(
      context.getProp(exports, "installGlobals"),
      context.newFunction("now", () => context.newNumber(this.nowMs())),
      context.newFunction("math", (...values) => this.borrowMath(values)),
    );
    const entered = this.callGuest(
      context.getProp(exports, "enter"),
      context.newFunction("host", (call, text) => this.receive(call, text)),
      context.newString(seat),
    );
    const [load, turn] = ["load", "turn"].map((name) => context.getProp(entered, name));
    this.guest = { load, turn, runTimer };
    this.code = code;
    context.runtime.setInterruptHandler(() => !this.spend(1));
    return this;
  }

  load(): void {
    this.run(() => {
      const module = this.context.evalCode(this.code, BUNDLE_NAME, SCRIPT).unwrap();
      this.callGuest(this.guest.load, module);
    });
  }

  turn(view: string): void {
    this.meter.beginTurn();
    this.run(() => {
      this.context.newString(view).consume((text) => this.callGuest(this.guest.turn, text));
    });
  }

  close(): boolean {
    return true;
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
    const { context } = this;
    do context.runtime.executePendingJobs().unwrap();
    while (!this.outcome && this.spend(CHARGES.smallCall) && this.runTimer());
  }

  private runTimer(): boolean {
    return this.callGuest(this.guest.runTimer).consume((ran) => this.context.dump(ran) === true);
  }

  private conclude(): void {
    const { outcome, host } = this;
    if (outcome?.call === "crash" && /^InternalError: out of memory/.test(outcome.text))
      this.memory.isExhausted = true;
    this.spend(0);
    host.count(this.meter.spent);
    if (this.breach) host.fail(this.breach);
    else if (outcome) host.call(outcome.call, outcome.text);
    else host.fail({ cause: "timeout", detail: "It waits for a promise that can never settle." });
  }

  /** Says whether the bot may go on. */
  private spend(units: number): boolean {
    const { meter } = this;
    meter.spend(units);
    const { spent, overrun } = meter;
    if (this.memory.isExhausted)
      this.breach ??= { cause: "memory", detail: overMemory(this.limits.memoryMb) };
    if (overrun !== undefined) this.breach ??= { cause: "budget", detail: overrun };
    if (this.breach || spent >= this.reported + REPORT_EVERY_UNITS)
      this.host.count((this.reported = spent));
    // An async function catches even an interruption, so the verdict must not wait for the bot.
    if (this.breach) this.host.fail(this.breach);
    return this.breach === undefined;
  }

  private receive(callHandle: QuickJSHandle, textHandle: QuickJSHandle): QuickJSHandle {
    const { context } = this;
    const call = context.getString(callHandle) as GuestCall;
    const text = context.getString(textHandle);
    const charge = call === "simulate" ? CHARGES.simulate : CHARGES.smallCall;
    if (call === "done" || call === "crash") this.outcome ??= { call, text };
    else if (this.spend(charge + text.length * CHARGES.perCharacter))
      return context.newString(
        call === "computeLeft" ? String(this.meter.left) : this.host.call(call, text),
      );
    return context.undefined;
  }

  private borrowMath(handles: QuickJSHandle[]): QuickJSHandle {
    const [index, ...values] = handles.map((handle) => this.context.getNumber(handle));
    this.spend(CHARGES.smallCall);
    return this.context.newNumber(MATH[index](...values));
  }

  private nowMs(): number {
    this.spend(CHARGES.smallCall);
    return this.meter.nowMs;
  }

  private callGuest(work: QuickJSHandle, ...values: QuickJSHandle[]): QuickJSHandle {
    return this.context.callFunction(work, this.context.undefined, values).unwrap();
  }
}
