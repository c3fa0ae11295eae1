// What a bot's processes did in a turn, by the kernel's own accounts.
import { availableParallelism } from "node:os";
import type { Load, LoadWatch } from "../../../match/load.ts";
import {
  isRunnable,
  machineBusyMs,
  MS_PER_TICK,
  ownQueuedMs,
  processorMs,
  threadsOf,
  type Thread,
} from "./proc.ts";

/** A sample takes longer than a quick bot's turn, so the clock may err by this share of a limit. */
const TOLERANCE = 0.1;
/** A sample that is younger than the tolerance serves the next turn too. */
const MOST_SAMPLE_AGE_MS = 100;
/** An answer that comes within the tolerance needs no sample. */
const MOST_UNSAMPLED_MS = 10;
/** A thread's accounts end with it, so they are read now and then while a turn lasts. */
const SAMPLE_EVERY_MS = 25;
const NO_LOAD: Load = { workedMs: 0, queuedMs: 0, ergonQueuedMs: 0, queuingMs: () => 0 };

interface Sample {
  atMs: number;
  /** When the first turn that it serves began. Work since then may be an earlier turn's. */
  firstUsedAtMs?: number;
  threads: Map<number, Thread>;
  /** Coarse, but it includes the threads and children that have ended. */
  processorMs: number;
  machineMs: number;
  ergonQueuedMs: number;
}

export class LoadMonitor {
  private latest: Sample | undefined;

  constructor(private readonly processes: () => number[]) {}

  watch(limitMs: number): LoadWatch {
    const toleranceMs = limitMs * TOLERANCE;
    const isFresh = ({ atMs }: Sample): boolean =>
      performance.now() - atMs < Math.min(toleranceMs, MOST_SAMPLE_AGE_MS);
    const before = this.latest && isFresh(this.latest) ? this.latest : this.sample();
    before.firstUsedAtMs ??= performance.now();
    return new TurnLoad(before, () => this.sample(), Math.min(toleranceMs, MOST_UNSAMPLED_MS));
  }

  private sample(): Sample {
    const processes = this.processes();
    return (this.latest = {
      threads: new Map(processes.flatMap(threadsOf).map((thread) => [thread.id, thread])),
      processorMs: sum(processes.map((pid) => processorMs(pid) ?? 0)),
      machineMs: machineBusyMs(),
      ergonQueuedMs: ownQueuedMs(),
      atMs: performance.now(),
    });
  }
}

/** One thread's share of a turn. Any wait that it is still in began after `ranAfterMs`. */
interface Share extends Thread {
  ranAfterMs: number;
}

class TurnLoad implements LoadWatch {
  private readonly startedAtMs = performance.now();
  private readonly shares = new Map<number, Share>();
  private latest: Sample;

  constructor(
    private readonly before: Sample,
    private readonly sample: () => Sample,
    private readonly unsampledMs: number,
  ) {
    this.latest = before;
  }

  keepUp(): void {
    if (performance.now() - Math.max(this.startedAtMs, this.latest.atMs) >= SAMPLE_EVERY_MS)
      this.update();
  }

  read(): Load {
    const elapsedMs = performance.now() - this.startedAtMs;
    if (elapsedMs < this.unsampledMs) return NO_LOAD;
    this.update();
    const shares = [...this.shares.values()];
    const { atMs, ergonQueuedMs } = this.latest;
    const staleMs = this.startedAtMs - (this.before.firstUsedAtMs ?? this.startedAtMs);
    return {
      workedMs: Math.min(elapsedMs, this.workedMs(shares) - staleMs),
      queuedMs: sum(shares.map(({ queuedMs }) => queuedMs)),
      ergonQueuedMs: ergonQueuedMs - this.before.ergonQueuedMs,
      // The kernel books a wait only when it ends.
      queuingMs: () => Math.max(0, ...shares.filter(isRunnable).map((s) => atMs - s.ranAfterMs)),
    };
  }

  /**
   * How long the work would have taken with the machine to itself. Threads that took turns count as
   * working side by side only so far as others used the cores, so crowding them gains a bot nothing.
   */
  private workedMs(shares: readonly Share[]): number {
    const { before, latest } = this;
    const each = shares.map(({ ranMs }) => ranMs);
    const allMs = Math.max(sum(each), latest.processorMs - before.processorMs - 2 * MS_PER_TICK);
    const othersMs = Math.max(0, latest.machineMs - before.machineMs - allMs);
    return Math.max(...each, allMs / availableParallelism(), allMs - othersMs);
  }

  private update(): void {
    const earlier = this.latest;
    this.latest = this.sample();
    for (const thread of this.latest.threads.values()) {
      const before = this.before.threads.get(thread.id);
      const hasRun = thread.ranMs !== earlier.threads.get(thread.id)?.ranMs;
      this.shares.set(thread.id, {
        ...thread,
        ranMs: thread.ranMs - (before?.ranMs ?? 0),
        queuedMs: thread.queuedMs - (before?.queuedMs ?? 0),
        ranAfterMs: hasRun
          ? earlier.atMs
          : (this.shares.get(thread.id)?.ranAfterMs ?? earlier.atMs),
      });
    }
  }
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
