// Ergon's end of hook/ergon_fork_server.py: a Python that has started, and forks for each match.
import { closeSync, openSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { constants } from "node:os";
import { endsWithin } from "../../../match/deadline.ts";
import { Child, type Exit, type Processes } from "../child/child.ts";
import { LineReader } from "../child/lines.ts";
import { removeFolder, type Reaper } from "../child/reaper.ts";
import { Spawned, type Launch } from "../child/spawned.ts";

const REPORTS = 3;
const MOST_START_MS = 10_000;

/** It serves one match at a time, and only while each leaves nothing behind. */
export class ForkServer {
  /** The modules that it has imported ahead, with those that they need, by their first names. */
  imported: string[] = [];
  private readonly process: Spawned;
  private readonly child: Child;
  /** A socket's path must be short, so both ends reach it through this open folder. */
  private readonly socketFolder: number;
  private ownProcesses = new Set<number>();
  private onReady: (() => void) | undefined;
  private onExit: ((exit: Exit) => void) | undefined;
  private group: number | undefined;
  private isOver = false;

  constructor(
    launch: Launch,
    private readonly reaper: Reaper,
    private readonly isSandboxed: boolean,
  ) {
    const folder = reaper.newFolder();
    this.socketFolder = openSync(folder, "r");
    this.process = new Spawned(launch, reaper, ["pipe", "pipe", "pipe", "pipe", this.socketFolder]);
    this.child = new Child(this.process);
    // Should Python ignore the hook and run the bot, that must not wait for input.
    this.child.pipe(0).end();
    const reports = new LineReader(Infinity, (line) => this.receive(line), String);
    this.child.pipe(REPORTS).on("data", (chunk: Buffer) => reports.push(chunk));
    const end = (exit: Exit): void => {
      this.isOver = true;
      closeSync(this.socketFolder);
      removeFolder(folder);
      this.onReady?.();
      this.finish(exit);
    };
    this.child.ended.then(end, () => end({ code: null, signal: null }));
  }

  get canFork(): boolean {
    return !this.isOver;
  }

  /** Says whether it can serve. One that has printed anything cannot, as each match would have. */
  async start(): Promise<boolean> {
    const ready = new Promise<void>((resolve) => (this.onReady = () => setImmediate(resolve)));
    const isOnTime = await endsWithin(ready, MOST_START_MS);
    this.ownProcesses = new Set(this.process.members());
    return isOnTime && !this.isOver && this.child.errorOutput.text() === "";
  }

  fork(): Processes {
    this.process.hold(true);
    // While it rested, a stranger's process may have ended and left its id to the coming child.
    this.process.members();
    const exited = new Promise<Exit>((resolve) => (this.onExit = resolve));
    const members = (): number[] =>
      this.process.members().filter((pid) => !this.ownProcesses.has(pid));
    return {
      pipes: [0, 1, 2].map(() => this.connect()),
      exited,
      members,
      kill: () => {
        if (this.onExit || members().length > 0) this.kill();
      },
    };
  }

  /** Lets Ergon end without waiting for it. */
  rest(): void {
    this.process.hold(false);
  }

  async stop(): Promise<void> {
    this.process.hold(true);
    this.isOver = true;
    await this.child.stop();
  }

  private kill(): void {
    this.isOver = true;
    this.child.kill();
  }

  /** The server takes three connections in a row as a child's standard streams. */
  private connect(): Socket {
    return connect(`/proc/self/fd/${this.socketFolder}/socket`);
  }

  private receive(line: string): void {
    const [report, ...words] = line.split(" ");
    const number = Number(words[0]);
    if (report === "exited") this.finish({ code: number, signal: null });
    else if (report === "killed") this.finish({ code: null, signal: nameOfSignal(number) });
    else if (report === "forked") this.watchGroup(number);
    else {
      this.imported = words;
      this.onReady?.();
    }
  }

  /** In the sandbox the id means nothing to Ergon, and the child cannot outlive the server. */
  private watchGroup(group: number): void {
    if (!this.isSandboxed) this.reaper.watch((this.group = group), () => this.kill());
  }

  private finish(exit: Exit): void {
    const { onExit, group } = this;
    this.onExit = this.group = undefined;
    if (group !== undefined) this.reaper.forget(group);
    onExit?.(exit);
  }
}

function nameOfSignal(number: number): string {
  return Object.entries(constants.signals).find(([, each]) => each === number)?.[0] ?? `${number}`;
}
