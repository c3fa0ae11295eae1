import type { Socket } from "node:net";
import { endsWithin } from "../../../match/deadline.ts";
import type { LoadWatch } from "../../../match/load.ts";
import { Forfeit } from "../../../match/player.ts";
import { overMemory } from "../options.ts";
import { LoadMonitor } from "./load.ts";
import { isRunnable, threadsOf, useMoreThan } from "./proc.ts";
import { Tail } from "./tail.ts";

const MAX_PROCESSES = 128;

const CHECK_MEMORY_EVERY_MS = 25;
/** Something that escaped may hold the pipes open for ever. */
const DRAIN_MS = 500;

/** How Python, C++, Java, Node, Go and Rust say that they were refused memory. */
const OUT_OF_MEMORY =
  /^\S*MemoryError\b|std::bad_alloc|OutOfMemoryError|heap out of memory|Fatal JavaScript invalid size|runtime: out of memory|^memory allocation of \d+ bytes failed/m;

export interface Exit {
  code: number | null;
  signal: string | null;
}

/** A process with all that it starts, whether Ergon spawned it or a fork server forked it. */
export interface Processes {
  /** By descriptor. */
  readonly pipes: readonly (Socket | null)[];
  /** Settles when the first of them exits. It fails if that could not start. */
  readonly exited: Promise<Exit>;
  members(): number[];
  kill(): void;
}

/** Watches a bot's processes, and ends them together. */
export class Child {
  /** Settles when all are gone and their output has been read. It fails if none could start. */
  readonly ended: Promise<Exit>;
  readonly errorOutput = new Tail(4000);
  private readonly load = new LoadMonitor(() => this.processes.members());
  private memoryWatch: NodeJS.Timeout | undefined;
  private memoryMb = Infinity;
  private excess: string | undefined;
  private wasOverLimit = false;
  private isKilled = false;

  constructor(private readonly processes: Processes) {
    // A broken pipe only means that the process has ended, which `ended` tells.
    for (const pipe of processes.pipes) pipe?.on("error", () => undefined);
    processes.pipes[2]?.on("data", (chunk: Buffer) => this.errorOutput.add(chunk));
    this.ended = this.end();
    this.ended.catch(() => undefined);
  }

  pipe(descriptor: number): Socket {
    return this.processes.pipes[descriptor] as Socket;
  }

  watchLoad(limitMs: number): LoadWatch {
    return this.load.watch(limitMs);
  }

  /** Whether it is computing, rather than waiting. Only Linux tells. */
  isWorking(): boolean {
    return this.processes.members().flatMap(threadsOf).some(isRunnable);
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

  kill(): void {
    if (this.isKilled) return;
    this.isKilled = true;
    clearInterval(this.memoryWatch);
    this.processes.kill();
  }

  async stop(): Promise<void> {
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

  private async end(): Promise<Exit> {
    const { pipes, exited } = this.processes;
    const closings = pipes.map((pipe) => new Promise((done) => pipe?.on("close", done) ?? done(0)));
    const exit = await exited;
    this.kill();
    pipes[0]?.destroy();
    // A pipe that is not being read would never close.
    for (const pipe of pipes) pipe?.resume();
    await endsWithin(Promise.all(closings), DRAIN_MS);
    for (const pipe of pipes) pipe?.destroy();
    return exit;
  }

  private checkMemory(limitMb: number): void {
    const members = this.processes.members();
    const isOverLimit = useMoreThan(limitMb * 1024, members);
    if (members.length > MAX_PROCESSES)
      this.excess = `It ran more than ${MAX_PROCESSES} processes at once.`;
    // For the moment in which one process starts another, both seem to hold all its memory.
    else if (isOverLimit && this.wasOverLimit) this.excess = overMemory(this.memoryMb);
    this.wasOverLimit = isOverLimit;
    if (this.excess) this.kill();
  }
}

function describeExit({ code, signal }: Exit): string {
  return signal ? `was ended by the signal ${signal}` : `exited with code ${String(code)}`;
}
