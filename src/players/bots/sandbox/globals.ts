// Runs inside QuickJS. It adds the globals that bots expect, and none of them depends on real time.

/** QuickJS and V8 round these differently, so V8 works them out for both. */
export const BORROWED_MATH = [
  ...(["sin", "cos", "hypot", "exp", "log", "log10", "log1p"] as const),
  ...(["sinh", "cosh", "tanh", "asinh", "acosh", "atanh"] as const),
];

interface Timer {
  dueMs: number;
  everyMs?: number;
  work: () => void;
}

type Callback = (...values: unknown[]) => void;

/** Gives the function that runs the next timer at once, and says whether there was one. */
export function installGlobals(
  computedMs: () => number,
  math: (index: number, ...values: number[]) => number,
): () => boolean {
  const timers = new Timers();
  const now = (): number => computedMs() + timers.sleptMs;
  const clear = (id: number): void => timers.clear(id);
  Object.assign(globalThis, {
    global: globalThis,
    Date: dateAt(now),
    performance: { now },
    structuredClone: (value: unknown) => clone(value, new Map()),
    queueMicrotask: (work: Callback) => void Promise.resolve().then(work),
    setTimeout: (work: Callback, ms = 0, ...values: unknown[]) =>
      timers.start(() => work(...values), ms),
    setInterval: (work: Callback, ms = 0, ...values: unknown[]) =>
      timers.start(() => work(...values), ms, ms),
    setImmediate: (work: Callback, ...values: unknown[]) => timers.start(() => work(...values), 0),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
    ergonRequire(name: string): never {
      throw new Error(`A sandboxed script cannot import "${name}".`);
    },
  });
  BORROWED_MATH.forEach((name, index) => {
    Math[name] = (...values: number[]): number => math(index, ...values.map(Number));
  });
  return () => timers.runNext();
}

class Timers {
  sleptMs = 0;
  private readonly waiting = new Map<number, Timer>();
  private lastId = 0;

  start(work: () => void, afterMs: number, everyMs?: number): number {
    this.waiting.set(++this.lastId, { dueMs: this.due(afterMs), everyMs, work });
    return this.lastId;
  }

  clear(id: number): void {
    this.waiting.delete(id);
  }

  runNext(): boolean {
    if (this.waiting.size === 0) return false;
    const [id, timer] = [...this.waiting].reduce((a, b) => (b[1].dueMs < a[1].dueMs ? b : a));
    this.sleptMs = timer.dueMs;
    if (timer.everyMs === undefined) this.waiting.delete(id);
    else timer.dueMs = this.due(timer.everyMs);
    timer.work();
    return true;
  }

  private due(afterMs: number): number {
    return this.sleptMs + Math.max(1, afterMs || 0);
  }
}

/** The real class stays behind the proxy, where a bot cannot reach it and its clock. */
function dateAt(nowMs: () => number): DateConstructor {
  const now = (): number => Math.floor(nowMs());
  const { construct } = Reflect;
  const date: DateConstructor = new Proxy(Date, {
    apply: () => new date().toString(),
    construct: (real, values, target) =>
      construct(real, values.length > 0 ? values : [now()], target) as Date,
  });
  Date.now = now;
  Date.prototype.constructor = date;
  return date;
}

function clone(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (value instanceof Date) return new Date(value);
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer)
    return (value as Uint8Array).slice();
  const copy = emptyLike(value);
  copies.set(value, copy);
  if (copy instanceof Map) {
    for (const [key, item] of value as typeof copy)
      copy.set(clone(key, copies), clone(item, copies));
  } else if (copy instanceof Set) {
    for (const item of value as typeof copy) copy.add(clone(item, copies));
  } else {
    for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, clone(item, copies));
  }
  return copy;
}

function emptyLike(value: object): object {
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  return Array.isArray(value) ? [] : {};
}
