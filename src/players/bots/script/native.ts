import { createRequire } from "node:module";
import { constants, createContext, Script } from "node:vm";
import type { enter, Guest, Module } from "./guest.ts";
import { REQUIRE } from "./imports.ts";
import { guestCode, type Realm, type RealmHost } from "./realm.ts";
import { BUNDLE_NAME } from "./wire.ts";

/** Node's globals with which a bot leaves nothing behind. Any other spends the worker. */
const HARMLESS =
  /^(performance|structuredClone|queueMicrotask|Text(En|De)coder|URL.*|atob|btoa|clear(Timeout|Interval|Immediate))$/;

/** Taken before the rules are loaded, whose libraries keep state in globals of their own. */
const NODE_GLOBALS = Object.getOwnPropertyNames(globalThis);

const guestScript = new Script(guestCode(), { filename: "ergon-guest.js" });
const requireFromNode = createRequire(import.meta.url);

export function compileNatively(code: string): Script {
  return new Script(code, { filename: BUNDLE_NAME });
}

/** A new V8 context: at full speed, with fresh globals, and no protection against malice. */
export class NativeRealm implements Realm {
  // An ordinary context reaches each global, even Math, through a slow interceptor.
  private readonly globals = createContext(constants.DONT_CONTEXTIFY);
  private readonly timers = new Set<Disposable>();
  private readonly guest: Guest;
  private hasReachedOut = false;

  constructor(
    private readonly compile: () => Script,
    seat: string,
    host: RealmHost,
  ) {
    this.lendTimers();
    this.lendNodeGlobals();
    guestScript.runInContext(this.globals);
    this.guest = (this.globals.ergonGuest as { enter: typeof enter }).enter(host.call, seat);
  }

  load(): void {
    this.guest.load(this.compile().runInContext(this.globals) as Module);
  }

  turn(view: string): void {
    this.guest.turn(view);
  }

  close(): boolean {
    for (const timer of this.timers) timer[Symbol.dispose]();
    return !this.hasReachedOut;
  }

  private lendTimers(): void {
    for (const start of [setTimeout, setInterval, setImmediate]) {
      this.globals[start.name] = (work: (...values: unknown[]) => void, ...rest: unknown[]) => {
        const timer = (start as (...values: unknown[]) => Disposable)(
          (...values: unknown[]) => {
            if (start !== setInterval) this.timers.delete(timer);
            work(...values);
          },
          ...rest,
        );
        this.timers.add(timer);
        return timer;
      };
    }
  }

  private lendNodeGlobals(): void {
    const { globals } = this;
    globals.global = globals;
    globals[REQUIRE] = (name: string): unknown => {
      this.hasReachedOut = true;
      return requireFromNode(name) as unknown;
    };
    for (const name of NODE_GLOBALS) {
      if (name in globals) continue;
      Object.defineProperty(globals, name, {
        configurable: true,
        get: (): unknown => {
          this.hasReachedOut ||= !HARMLESS.test(name);
          return Reflect.get(globalThis, name);
        },
        set: (value: unknown) => {
          Object.defineProperty(globals, name, { value, writable: true, configurable: true });
        },
      });
    }
  }
}
