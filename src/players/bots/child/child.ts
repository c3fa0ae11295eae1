import { spawn, spawnSync, type ChildProcess, type IOType } from "node:child_process";
import type { Socket } from "node:net";
import { InputError } from "../../../core/errors.ts";
import { endsWithin } from "../../../match/deadline.ts";
import type { LoadWatch } from "../../../match/load.ts";
import { Forfeit } from "../../../match/player.ts";
import { overMemory } from "../options.ts";
import { ProcessTree, TREE_VARIABLE } from "./process-tree.ts";
import type { Reaper } from "./reaper.ts";
import { LoadMonitor } from "./load.ts";
import { isRunnable, processorMs, threadsOf, useMoreThan } from "./proc.ts";
import { Tail } from "./tail.ts";

const MAX_PROCESSES = 128;

const CHECK_MEMORY_EVERY_MS = 25;
/** Something that escaped may hold the pipes open for ever. */
const DRAIN_MS = 500;
const MOST_KILL_ROUNDS = 20;
const ON_WINDOWS = process.platform === "win32";

/** How Python, C++, Java, Node, Go and Rust say that they were refused memory. */
const OUT_OF_MEMORY =
  /^\S*MemoryError\b|std::bad_alloc|OutOfMemoryError|heap out of memory|Fatal JavaScript invalid size|runtime: out of memory|^memory allocation of \d+ bytes failed/m;

export interface Launch {
  file: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Whether `file` is a whole command line. */
  shell?: boolean;
}

export interface Exit {
  code: number | null;
  signal: string | null;
}

/** A process that is ended together with all that it started. */
export class Child {
  /** Settles when all are gone and their output has been read. It fails if none could start. */
  readonly ended: Promise<Exit>;
  readonly errorOutput = new Tail(4000);
  private readonly process: ChildProcess;
  private readonly tree: ProcessTree;
  private readonly load = new LoadMonitor(() => this.members());
  private memoryWatch: NodeJS.Timeout | undefined;
  private memoryMb = Infinity;
  private excess: string | undefined;
  private wasOverLimit = false;
  private isKilled = false;

  constructor(
    { file, args, cwd, env, shell }: Launch,
    private readonly reaper: Reaper,
    stdio: IOType[] = ["pipe", "pipe", "pipe"],
  ) {
    this.tree = new ProcessTree(reaper.newMark());
    this.process = spawn(file, args, {
      cwd,
      env: { ...env, [TREE_VARIABLE]: this.tree.mark },
      shell,
      stdio,
      detached: !ON_WINDOWS,
      windowsHide: true,
    });
    if (this.process.pid !== undefined) reaper.watch(this.process.pid, () => this.kill());
    // A broken pipe only means that the process has ended, which `ended` tells.
    for (const pipe of this.pipes()) pipe.on("error", () => undefined);
    this.process.stderr?.on("data", (chunk: Buffer) => this.errorOutput.add(chunk));
    this.ended = this.end(file);
    this.ended.catch(() => undefined);
  }

  pipe(descriptor: number): Socket {
    return this.process.stdio[descriptor] as Socket;
  }

  /** A clock that, on Linux, runs only while this process does. */
  busyMs(): number {
    return processorMs(this.process.pid ?? 0) ?? performance.now();
  }

  watchLoad(limitMs: number): LoadWatch {
    return this.load.watch(limitMs);
  }

  /** Whether it is computing, rather than waiting. Only Linux tells. */
  isWorking(): boolean {
    return this.members().flatMap(threadsOf).some(isRunnable);
  }

  /** Kills the tree when it passes the limit. Infinity ends the watch. */
  limitMemory(memoryMb: number, allowanceMb = 0): void {
    clearInterval(this.memoryWatch);
    this.memoryMb = memoryMb;
    if (memoryMb < Infinity && !this.isKilled)
      this.memoryWatch = setInterval(
        () => this.checkMemory(memoryMb + allowanceMb),
        CHECK_MEMORY_EVERY_MS,
      ).unref();
  }

  /** Whether this process keeps Ergon's own from ending. */
  hold(isHeld: boolean): void {
    for (const handle of [this.process, ...this.pipes()]) handle[isHeld ? "ref" : "unref"]();
  }

  kill(): void {
    const { pid } = this.process;
    if (this.isKilled || pid === undefined) return;
    this.isKilled = true;
    clearInterval(this.memoryWatch);
    if (ON_WINDOWS) this.killOnWindows(pid);
    else this.killTree(pid);
    this.reaper.forget(pid);
  }

  async stop(): Promise<void> {
    this.hold(true);
    this.kill();
    await this.ended.catch(() => undefined);
  }

  /** The verdict on a bot that ended before its match did. */
  forfeitFor(exit: Exit, outputTail: string): Forfeit {
    const refused = exit.code !== 0 && OUT_OF_MEMORY.test(this.errorOutput.text());
    const excess = this.excess ?? (refused ? overMemory(this.memoryMb) : undefined);
    const detail = [excess ?? `It ${describeExit(exit)}.`, outputTail].filter(Boolean).join("\n");
    return new Forfeit(excess ? "memory" : "crash", detail);
  }

  private members(): number[] {
    return this.tree.members(this.process.pid ?? 0);
  }

  private pipes(): Socket[] {
    return (this.process.stdio ?? []).filter(Boolean) as Socket[];
  }

  private async end(file: string): Promise<Exit> {
    const closed = new Promise((resolve) => this.process.on("close", resolve));
    const exit = await new Promise<Exit>((resolve, reject) => {
      this.process.on("exit", (code, signal) => resolve({ code, signal }));
      this.process.on("error", (error) => {
        reject(new InputError(`Ergon cannot start ${file}: ${error.message}.`, { cause: error }));
      });
    });
    this.kill();
    await endsWithin(closed, DRAIN_MS);
    for (const pipe of this.pipes()) pipe.destroy();
    return exit;
  }

  private checkMemory(limitMb: number): void {
    const members = this.members();
    const isOverLimit = useMoreThan(limitMb * 1024, members);
    if (members.length > MAX_PROCESSES)
      this.excess = `It ran more than ${MAX_PROCESSES} processes at once.`;
    // For the moment in which one process starts another, both seem to hold all its memory.
    else if (isOverLimit && this.wasOverLimit) this.excess = overMemory(this.memoryMb);
    this.wasOverLimit = isOverLimit;
    if (this.excess) this.kill();
  }

  private killTree(root: number): void {
    const killed = new Set<number>();
    // They are listed first, while each still has its parent, and again in case one forked since.
    let left = [-root, ...this.tree.members(root)];
    for (let round = 0; left.length > 0 && round < MOST_KILL_ROUNDS; round++) {
      for (const pid of left) {
        killed.add(pid);
        killIfAlive(pid);
      }
      left = this.tree.members(root).filter((pid) => !killed.has(pid));
    }
  }

  private killOnWindows(pid: number): void {
    if (this.process.exitCode !== null) return;
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
  }
}

function describeExit({ code, signal }: Exit): string {
  return signal ? `was ended by the signal ${signal}` : `exited with code ${String(code)}`;
}

function killIfAlive(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has gone already.
  }
}
