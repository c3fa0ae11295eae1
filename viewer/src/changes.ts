import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Tells whoever listens that something has changed, and leaves them to see what. */
export class Changes {
  private readonly listeners = new Set<() => void>();

  readonly announce = (): void => {
    for (const listener of this.listeners) listener();
  };

  /** Gives the function that stops the listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}

/** A value that a component shows. It is drawn again only when the value is another. */
export function useWatched<Value>(changes: Changes, read: () => Value): Value {
  const [, redraw] = useState({});
  const value = read();
  const shown = useRef({ read, value });
  shown.current = { read, value };
  useLayoutEffect(
    () =>
      changes.listen(() => {
        if (!Object.is(shown.current.read(), shown.current.value)) redraw({});
      }),
    [changes],
  );
  return value;
}
