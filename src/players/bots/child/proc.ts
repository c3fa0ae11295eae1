// What Linux tells of a process, as proc(5) describes it. Other systems tell nothing.
import { readdirSync, readFileSync } from "node:fs";

/** The ticks are four fields: in user and in system mode, its own and its ended children's. */
const STAT_FIELD = { parent: 1, session: 3, ticks: 11 };
export const MS_PER_TICK = 10;
const NS_PER_MS = 1e6;
const MOST_THREADS = 256;

export function everyProcess(): number[] {
  return idsIn("/proc");
}

export function ancestryOf(pid: number): { parent: number; session: number } {
  const stat = statOf(pid);
  return { parent: stat[STAT_FIELD.parent], session: stat[STAT_FIELD.session] };
}

/** Whether these processes together use more memory than this, apart from shared libraries. */
export function useMoreThan(kilobytes: number, processes: readonly number[]): boolean {
  const total = (measure: (pid: number) => number): number =>
    processes.reduce((sum, pid) => sum + measure(pid), 0);
  // The quick count has each forked child pay again for all that it shares with its parent.
  return total(residentKilobytes) > kilobytes && total(shareKilobytes) > kilobytes;
}

function residentKilobytes(pid: number): number {
  return sumOf(readProc(pid, "status"), /^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm);
}

function shareKilobytes(pid: number): number {
  const shares = readProc(pid, "smaps_rollup");
  if (!shares.includes("Pss_Anon")) return residentKilobytes(pid);
  return sumOf(shares, /^(?:Pss_Anon|Pss_Shmem|SwapPss):\s*(\d+)/gm);
}

function sumOf(text: string, numbers: RegExp): number {
  return [...text.matchAll(numbers)].reduce((sum, [, number]) => sum + Number(number), 0);
}

export function processorMs(pid: number): number | undefined {
  const ticks = statOf(pid).slice(STAT_FIELD.ticks, STAT_FIELD.ticks + 4);
  return ticks.length === 0 ? undefined : ticks.reduce((sum, part) => sum + part) * MS_PER_TICK;
}

export interface Thread {
  pid: number;
  id: number;
  ranMs: number;
  /** How long it has been ready to run while no core was free. */
  queuedMs: number;
}

export function threadsOf(pid: number): Thread[] {
  return idsIn(`/proc/${pid}/task`)
    .slice(0, MOST_THREADS)
    .flatMap((id) => {
      const times = timesIn(readProc(pid, `task/${id}/schedstat`));
      return times ? { pid, id, ...times } : [];
    });
}

/** Whether it has a core or waits for one, rather than for input or a timer. */
export function isRunnable({ pid, id }: Thread): boolean {
  const stat = readProc(pid, `task/${id}/stat`);
  return stat[stat.lastIndexOf(")") + 2] === "R";
}

export function ownQueuedMs(): number {
  return timesIn(readText("/proc/thread-self/schedstat"))?.queuedMs ?? 0;
}

/** Of all cores together, in user mode, at a low priority and in system mode. */
export function machineBusyMs(): number {
  const ticks = /^cpu +(\d+) (\d+) (\d+)/.exec(readText("/proc/stat"))?.slice(1) ?? [];
  return ticks.reduce((sum, part) => sum + Number(part), 0) * MS_PER_TICK;
}

function timesIn(schedstat: string): Pick<Thread, "ranMs" | "queuedMs"> | undefined {
  if (schedstat === "") return undefined;
  const [ranMs, queuedMs] = schedstat.split(" ").map((ns) => Number(ns) / NS_PER_MS);
  return { ranMs, queuedMs };
}

export function readProc(pid: number, file: string): string {
  return readText(`/proc/${pid}/${file}`);
}

function readText(path: string): string {
  try {
    return readFileSync(path, "latin1");
  } catch {
    // It has just ended, or it is another user's.
    return "";
  }
}

/** The fields after the name, which may itself hold spaces and brackets. */
function statOf(pid: number): number[] {
  const stat = readProc(pid, "stat");
  return stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .map(Number);
}

function idsIn(folder: string): number[] {
  try {
    return process.platform === "linux" ? readdirSync(folder).map(Number).filter(Boolean) : [];
  } catch {
    return [];
  }
}
