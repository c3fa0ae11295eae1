// A process with all that it started, as Linux shows them in /proc. Elsewhere the tree is empty.
import { everyProcess, ancestryOf, readProc } from "./proc.ts";

/** Inherited by every descendant, so that it finds one that left its parent and its session. */
export const TREE_VARIABLE = "ERGON_FAMILY";

export class ProcessTree {
  /** Whether each process seen so far belongs. A process never changes sides. */
  private known = new Map<number, boolean>();

  /** Made before the root starts, when no process can belong yet. */
  constructor(readonly mark: string) {
    for (const pid of everyProcess()) this.known.set(pid, false);
  }

  members(root: number): number[] {
    this.known = new Map(everyProcess().map((pid) => [pid, this.belongs(pid, root)]));
    return [...this.known].filter(([, belongs]) => belongs).map(([pid]) => pid);
  }

  private belongs(pid: number, root: number): boolean {
    let belongs = pid === root || this.known.get(pid);
    if (belongs === undefined) {
      const { parent, session } = ancestryOf(pid);
      belongs =
        session === root ||
        (parent > 1 && this.belongs(parent, root)) ||
        readProc(pid, "environ").includes(`${TREE_VARIABLE}=${this.mark}\0`);
      this.known.set(pid, belongs);
    }
    return belongs;
  }
}
