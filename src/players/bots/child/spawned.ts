import { spawn, spawnSync, type ChildProcess, type IOType } from "node:child_process";
import type { Socket } from "node:net";
import { InputError } from "../../../core/errors.ts";
import type { Exit, Processes } from "./child.ts";
import { processorMs } from "./proc.ts";
import { ProcessTree, TREE_VARIABLE } from "./process-tree.ts";
import type { Reaper } from "./reaper.ts";

const MOST_KILL_ROUNDS = 20;
const ON_WINDOWS = process.platform === "win32";

export interface Launch {
  file: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Whether `file` is a whole command line. */
  shell?: boolean;
}

/** A process that Ergon itself starts, in a session of its own. */
export class Spawned implements Processes {
  readonly pipes: (Socket | null)[];
  readonly exited: Promise<Exit>;
  private readonly process: ChildProcess;
  private readonly tree: ProcessTree;

  constructor(
    { file, args, cwd, env, shell }: Launch,
    private readonly reaper: Reaper,
    stdio: (IOType | number)[] = ["pipe", "pipe", "pipe"],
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
    this.pipes = (this.process.stdio ?? []) as (Socket | null)[];
    this.exited = new Promise((resolve, reject) => {
      this.process.on("exit", (code, signal) => resolve({ code, signal }));
      this.process.on("error", (error) => {
        reject(new InputError(`Ergon cannot start ${file}: ${error.message}.`, { cause: error }));
      });
    });
  }

  members(): number[] {
    return this.tree.members(this.process.pid ?? 0);
  }

  /** A clock that, on Linux, runs only while this process does. */
  busyMs(): number {
    return processorMs(this.process.pid ?? 0) ?? performance.now();
  }

  /** Whether this process keeps Ergon's own from ending. */
  hold(isHeld: boolean): void {
    // A pipe that has closed would keep each of these calls, for when it connects.
    const open = this.pipes.filter((pipe) => pipe?.destroyed === false);
    for (const handle of [this.process, ...open]) handle?.[isHeld ? "ref" : "unref"]();
  }

  kill(): void {
    const { pid } = this.process;
    if (pid === undefined) return;
    if (ON_WINDOWS) this.killOnWindows(pid);
    else this.killTree(pid);
    this.reaper.forget(pid);
  }

  private killTree(root: number): void {
    const killed = new Set<number>();
    // They are listed first, while each still has its parent, and again in case one forked since.
    let left = [-root, ...this.members()];
    for (let round = 0; left.length > 0 && round < MOST_KILL_ROUNDS; round++) {
      for (const pid of left) {
        killed.add(pid);
        killIfAlive(pid);
      }
      left = this.members().filter((pid) => !killed.has(pid));
    }
  }

  private killOnWindows(pid: number): void {
    if (this.process.exitCode !== null) return;
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
  }
}

function killIfAlive(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has gone already.
  }
}
