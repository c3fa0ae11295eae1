// Sees to it that no process and no temporary folder outlives this thread, however that ends.
import { spawn, type ChildProcess } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onFile } from "../../../files/disk.ts";
import { TREE_VARIABLE } from "./process-tree.ts";

/** Its input ends when the thread does, even by kill -9. It is told of each process group. */
const CLEAN_UP = `
groups=" "
while read -r sign id; do
  if [ "$sign" = + ]; then groups="$groups$id "; else groups="\${groups%% $id *} \${groups#* $id }"; fi
done
for id in $groups; do kill -s KILL -- "-$id"; done
if [ "$groups" != " " ]; then
  for file in $(grep -lsa "${TREE_VARIABLE}=$1" /proc/[0-9]*/environ); do
    id=\${file#/proc/}; kill -s KILL "\${id%/environ}"
  done
fi
if [ -d "$2" ]; then chmod -R u+rwx "$2"; rm -rf "$2"; fi`;

let shared: Reaper | undefined;

export class Reaper {
  private readonly id = randomBytes(8).toString("hex");
  private readonly root = join(tmpdir(), `ergon-${this.id}`);
  private readonly running = new Map<number, () => void>();
  private readonly cleaner: ChildProcess | undefined;
  private hasRoot = false;
  private users = 0;
  private marks = 0;

  /** One serves the whole thread, until each who acquired it has called `release`. */
  static acquire(): Reaper {
    shared ??= new Reaper();
    shared.users += 1;
    return shared;
  }

  private constructor() {
    process.on("exit", this.cleanUp);
    if (process.platform === "win32") return;
    this.cleaner = spawn("/bin/sh", ["-c", CLEAN_UP, "ergon-reaper", this.id, this.root], {
      cwd: "/",
      env: { PATH: process.env.PATH },
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    this.cleaner.on("error", () => undefined).unref();
    (this.cleaner.stdin as Socket).on("error", () => undefined).unref();
  }

  newMark(): string {
    return `${this.id}-${++this.marks}`;
  }

  newFolder(): string {
    return onFile(this.root, "write", () => {
      if (!this.hasRoot) mkdirSync(this.root, { mode: 0o700 });
      this.hasRoot = true;
      return realpathSync(mkdtempSync(join(this.root, "bot-")));
    });
  }

  watch(pid: number, kill: () => void): void {
    this.running.set(pid, kill);
    this.cleaner?.stdin?.write(`+ ${pid}\n`);
  }

  forget(pid: number): void {
    if (this.running.delete(pid)) this.cleaner?.stdin?.write(`- ${pid}\n`);
  }

  async release(): Promise<void> {
    if (--this.users > 0) return;
    shared = undefined;
    process.off("exit", this.cleanUp);
    this.cleanUp();
    const { cleaner } = this;
    if (cleaner?.pid === undefined || cleaner.exitCode !== null || cleaner.signalCode) return;
    cleaner.ref();
    await new Promise((resolve) => cleaner.on("exit", resolve).stdin?.end());
  }

  private readonly cleanUp = (): void => {
    for (const kill of this.running.values()) kill();
    if (this.hasRoot) removeFolder(this.root);
  };
}

/** Says whether it is gone. */
export function removeFolder(folder: string): boolean {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
    return true;
  } catch {
    // A bot has locked something in it. The cleaner unlocks it and tries again.
    return false;
  }
}
