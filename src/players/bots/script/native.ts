import { createRequire } from "node:module";
import { constants, createContext, Script } from "node:vm";
import { streamKey } from "../../../core/determinism/random.ts";
import type { Guest, Module } from "./guest.ts";
import { REQUIRE } from "./imports.ts";
import type { enterNatively } from "./native-guest.ts";
import { guestCode, type LoadedScript, type Realm, type RealmHost, type Realms } from "./realm.ts";
import { BUNDLE_NAME } from "./wire.ts";

/** Node's globals with which a bot leaves nothing behind. Any other spends the worker. */
const HARMLESS =
  /^(performance|structuredClone|queueMicrotask|Text(En|De)coder|URL.*|atob|btoa|clear(Timeout|Interval|Immediate))$/;

/** Taken before the rules are loaded, whose libraries keep state in globals of their own. */
const NODE_GLOBALS = Object.getOwnPropertyNames(globalThis);
/** How a script could reach a global that it does not name. */
const REACHES_ANY_GLOBAL = /\b(global|globalThis|eval|Function)\b|[."'`]constructor\b/;

const guestScript = new Script(guestCode("native"), { filename: "ergon-guest.js" });
const requireFromNode = createRequire(import.meta.url);

/** What is worked out once for all of a script's matches. */
class Compiled {
  /** To lend them all would take as long as to make the context. */
  readonly lentGlobals: string[];
  private compiled: Script | undefined;

  constructor(private readonly code: string) {
    const needsAll = REACHES_ANY_GLOBAL.test(code);
    this.lentGlobals = NODE_GLOBALS.filter((name) => needsAll || code.includes(name));
  }

  get script(): Script {
    return (this.compiled ??= new Script(this.code, { filename: BUNDLE_NAME }));
  }
}

export function nativeRealms(): Realms {
  const known = new WeakMap<LoadedScript, Compiled>();
  return {
    open(script, seat, host) {
      const compiled = known.get(script) ?? new Compiled(script.code);
      known.set(script, compiled);
      return new NativeRealm(compiled, seat, host);
    },
  };
}

/** A new V8 context: at full speed, with fresh globals, and no protection against malice. */
class NativeRealm implements Realm {
  // An ordinary context reaches each global, even Math, through a slow interceptor.
  private readonly globals = createContext(constants.DONT_CONTEXTIFY);
  private readonly timers = new Set<Disposable>();
  private readonly guest: Guest;
  private hasReachedOut = false;

  constructor(
    private readonly compiled: Compiled,
    seat: string,
    host: RealmHost,
  ) {
    this.lendTimers();
    this.lendNodeGlobals();
    guestScript.runInContext(this.globals);
    const guest = this.globals.ergonGuest as { enterNatively: typeof enterNatively };
    this.guest = guest.enterNatively(host.call, seat, streamKey);
  }

  load(): void {
    this.guest.load(this.compiled.script.runInContext(this.globals) as Module);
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
    for (const name of this.compiled.lentGlobals) {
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
