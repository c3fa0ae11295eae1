import type { Identity } from "../replay/format.ts";

/** Each has its row in `PLAYER_KINDS` and in `HOSTS`. */
export type PlayerKind = "builtin" | "script" | "process" | "wasm" | "llm" | "replay" | "human";

/**
 * A player, checked and frozen: plain JSON that holds all it takes to play, so that it can be
 * hashed, stored and sent to another thread or machine. It never holds an API key.
 */
export interface Entrant<Content = unknown> extends Identity {
  kind: PlayerKind;
  content: Content;
  /** For a bot with parameters: the bot without them. */
  base?: Pick<Identity, "source" | "hash">;
}

/** An entrant before it has its place in a list; `name` is the one that it would like. */
export type Frozen<Content> = Omit<Entrant<Content>, "source">;
