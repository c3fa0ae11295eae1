// QuickJS, compiled to WebAssembly, as it is before any bot has run in it.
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
import { guestCode } from "../script/realm.ts";
import { BoundedMemory, type Snapshot } from "./memory.ts";

const STACK_BYTES = 256 * 1024;

const guest = guestCode("counted");
const wasmModule = new WebAssembly.Module(
  readFileSync(createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm")),
);

/** Answers what the guest asks of its host, for one match. */
export interface GuestHost {
  nowMs(): number;
  math(index: number, values: number[]): number;
  /** Gives nothing once the bot must stop. */
  receive(call: string, text: string): string | undefined;
}

/**
 * Making one takes longer than a short match. All its state is in its memory, the count towards
 * the next unit of compute included, so restoring that memory makes it exactly as new.
 */
export class Engine {
  readonly runTimer: QuickJSHandle;
  private readonly exports: QuickJSHandle;
  private readonly receive: QuickJSHandle;
  private readonly asNew: Snapshot;
  private host!: GuestHost;

  static async create(memoryMb: number): Promise<Engine> {
    const wasmMemory = new BoundedMemory(memoryMb);
    const variant = newVariant(release as unknown as QuickJSSyncVariant, {
      wasmModule,
      wasmMemory,
    });
    const context = (await newQuickJSWASMModuleFromVariant(variant)).newContext();
    return new Engine(context, wasmMemory, memoryMb);
  }

  private constructor(
    readonly context: QuickJSContext,
    readonly memory: BoundedMemory,
    private readonly memoryMb: number,
  ) {
    context.runtime.setMaxStackSize(STACK_BYTES);
    this.exports = this.evaluate(`${guest}; ergonGuest`, "ergon-guest.js");
    this.runTimer = this.call(
      context.getProp(this.exports, "installGlobals"),
      context.newFunction("now", () => context.newNumber(this.host.nowMs())),
      context.newFunction("math", (...handles) => {
        const [index, ...values] = handles.map((handle) => context.getNumber(handle));
        return context.newNumber(this.host.math(index, values));
      }),
    );
    this.receive = context.newFunction("host", (call, text) => {
      const reply = this.host.receive(context.getString(call), context.getString(text));
      return reply === undefined ? context.undefined : context.newString(reply);
    });
    this.asNew = memory.snapshot();
  }

  /** Gives the guest's `Guest`. */
  enter(host: GuestHost, seat: string): QuickJSHandle {
    const { context, exports } = this;
    this.host = host;
    return this.call(
      context.getProp(exports, "enter"),
      this.receive,
      context.newString(seat),
      context.getProp(exports, "seededRandom"),
    );
  }

  /** Gives an engine for the next match. No handle of the last one may be used again. */
  async renewed(): Promise<Engine> {
    if (this.memory.hasGrown) return Engine.create(this.memoryMb);
    this.context.runtime.removeInterruptHandler();
    this.memory.restore(this.asNew);
    return this;
  }

  evaluate(code: string, filename: string): QuickJSHandle {
    return this.context.evalCode(code, filename, { type: "global" }).unwrap();
  }

  call(work: QuickJSHandle, ...values: QuickJSHandle[]): QuickJSHandle {
    return this.context.callFunction(work, this.context.undefined, values).unwrap();
  }
}
