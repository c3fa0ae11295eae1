// A process with all that it started, as Linux shows them in /proc. Elsewhere the family is empty.
import { everyProcess, kinOf, readProc } from "./proc.ts";

/** Inherited by every descendant, so that it finds one that left its parent and its session. */
export const FAMILY_VARIABLE = "ERGON_FAMILY";

export class Family {
  /** Whether each process seen so far belongs. A process never changes sides. */
  private known = new Map<number, boolean>();

  /** Made before the founder starts, when no process can belong yet. */
  constructor(readonly mark: string) {
    for (const pid of everyProcess()) this.known.set(pid, false);
  }

  members(founder: number): number[] {
    this.known = new Map(everyProcess().map((pid) => [pid, this.belongs(pid, founder)]));
    return [...this.known].filter(([, belongs]) => belongs).map(([pid]) => pid);
  }

  private belongs(pid: number, founder: number): boolean {
    let belongs = pid === founder || this.known.get(pid);
    if (belongs === undefined) {
      const { parent, session } = kinOf(pid);
      belongs =
        session === founder ||
        (parent > 1 && this.belongs(parent, founder)) ||
        readProc(pid, "environ").includes(`${FAMILY_VARIABLE}=${this.mark}\0`);
      this.known.set(pid, belongs);
    }
    return belongs;
  }
}
