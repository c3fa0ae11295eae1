import { EventEmitter, once } from "node:events";

/** Lets only so many pieces of work with the same key go on at once. The rest wait in turn. */
export class Gate {
  private readonly inside = new Map<string, number>();
  private readonly exits = new EventEmitter().setMaxListeners(0);

  constructor(private readonly width: number) {}

  async pass<Value>(key: string, signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
    while (this.count(key) >= this.width) await once(this.exits, key, { signal });
    this.inside.set(key, this.count(key) + 1);
    try {
      return await work();
    } finally {
      if (this.count(key) === 1) this.inside.delete(key);
      else this.inside.set(key, this.count(key) - 1);
      this.exits.emit(key);
    }
  }

  private count(key: string): number {
    return this.inside.get(key) ?? 0;
  }
}
