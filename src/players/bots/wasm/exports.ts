/** Where a WASI program begins. */
export const ENTRY = "_start";

/** What the host adds to a module's exports. No C, Rust or Go name has a colon. */
export const EXPORTED = {
  memory: "ergon:memory",
  start: "ergon:start",
  fuel: "ergon:fuel",
  stack: "ergon:stack",
  starved: "ergon:starved",
} as const;
