import { LRUCache } from "lru-cache";

/** `forceFetch(key, { context: make })` makes each value once, however many wait for it. */
export type Cache<Value extends object> = LRUCache<string, Value, () => Promise<Value>>;

export function cacheOf<Value extends object>(
  max: number,
  dispose?: (value: Value) => void,
): Cache<Value> {
  return new LRUCache<string, Value, () => Promise<Value>>({
    max,
    dispose,
    fetchMethod: (_key, _stale, { context: make }) => make(),
    // Whoever waits for a value still needs it, even if it is pushed out before it is made.
    ignoreFetchAbort: true,
  });
}
