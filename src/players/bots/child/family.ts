// A process with all that it started, as Linux shows them in /proc. Elsewhere the family is empty.
import { readdirSync, readFileSync } from "node:fs";

/** Inherited by every descendant, so that it finds one that left its parent and its session. */
export const FAMILY_VARIABLE = "ERGON_FAMILY";

const STAT_FIELD = { parent: 1, session: 3, userTicks: 11, systemTicks: 12 };
const MS_PER_TICK = 10;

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
      const stat = statOf(pid);
      const parent = stat[STAT_FIELD.parent];
      belongs =
        stat[STAT_FIELD.session] === founder ||
        (parent > 1 && this.belongs(parent, founder)) ||
        readProc(pid, "environ").includes(`${FAMILY_VARIABLE}=${this.mark}\0`);
      this.known.set(pid, belongs);
    }
    return belongs;
  }
}

/** The memory that a process really uses, without the libraries that it shares with others. */
export function usedKilobytes(pid: number): number {
  const sizes = readProc(pid, "status").matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm);
  return [...sizes].reduce((sum, [, kilobytes]) => sum + Number(kilobytes), 0);
}

/** The processor time that a process has had, where the system tells it. */
export function processorMs(pid: number): number | undefined {
  const stat = statOf(pid);
  const ticks = stat[STAT_FIELD.userTicks] + stat[STAT_FIELD.systemTicks];
  return Number.isNaN(ticks) ? undefined : ticks * MS_PER_TICK;
}

/** The fields after the name, which may itself hold spaces and brackets. */
function statOf(pid: number): number[] {
  const stat = readProc(pid, "stat");
  return stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .map(Number);
}

function everyProcess(): number[] {
  return process.platform === "linux" ? readdirSync("/proc").map(Number).filter(Boolean) : [];
}

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    // It has just ended, or it is another user's.
    return "";
  }
}
