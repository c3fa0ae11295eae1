/** What the system's accounts say of a player since it was asked. Zeros where it keeps none. */
export interface Load {
  /** The least time that its work would have taken on an idle machine. */
  workedMs: number;
  /** Its waits for a core that have ended. */
  queuedMs: number;
  /** The longest that it may have been in a wait that has not. */
  queuingMs(): number;
  /** Ergon's own waits for a core, during which an answer may have lain unread. */
  ergonQueuedMs: number;
  /** Ergon's own preparations, for which the player had to wait. */
  setUpMs?: number;
}

export interface LoadWatch {
  /** Called often while there is no answer. */
  keepUp(): void;
  read(): Load;
}
