import type { IOType } from "node:child_process";
import { shorten } from "../../../core/wording.ts";
import { workerPath } from "../../../files/install.ts";
import type { Journal } from "../../../match/journal.ts";
import type { LoadWatch } from "../../../match/load.ts";
import { Forfeit } from "../../../match/player.ts";
import { Child } from "../child/child.ts";
import { trustedEnvironment } from "../child/environment.ts";
import type { Reaper } from "../child/reaper.ts";
import { LineReader } from "../child/lines.ts";
import { logStream } from "../child/logs.ts";
import { Pending } from "../child/pending.ts";
import { Spawned, type Launch } from "../child/spawned.ts";
import { MAX_REPLY_BYTES } from "../options.ts";
import type { Launcher } from "../process/launcher.ts";
import { watchdogMs } from "../sandbox/budget.ts";
import {
  LONGEST_ERROR,
  splitVerb,
  WIRE_DESCRIPTOR,
  type Request,
  type WorkerFault,
} from "./wire.ts";

/** What is fixed when a worker starts, so that it can serve only scripts which need the same. */
export interface WorkerOptions {
  /** A script at Node's own speed or in QuickJS, or the forward model of a process. */
  role: "native" | "counted" | "simulator";
  memoryMb: number;
  mayConnect: boolean;
  /** Starts it in bubblewrap. */
  sandbox?: Launcher;
  /** Makes it wait for a debugger on this port. */
  inspectPort?: number;
}

/** What Node and the game take, which is not the bot's to pay for. */
const OWN_MEMORY_MB = 256;
/** The same for a worker that is new, as each in bubblewrap is. */
const FRESH_MEMORY_MB = 64;
/** QuickJS must reach its own stack limit before the WebAssembly that it runs on does. */
const SANDBOX_STACK_KB = 7000;
const CHECK_WORK_EVERY_MS = 250;
const MAX_LINE_BYTES = 4 * MAX_REPLY_BYTES;
const CAUSES = ["crash", "timeout", "budget", "memory"];
const UNCOUNTED =
  "It spent far too long on work that --compute cannot count, such as built-in methods on vast arrays or strings.";

/** Ergon's end of a script.worker.ts. */
export class ScriptWorker {
  /** The bundles that it has been sent. */
  readonly known = new Set<number>();
  readonly pending = new Pending<unknown>();
  readonly flushLogs: () => void;
  /** What a counted script has spent on its latest answer. */
  spentUnits = 0;
  private readonly process: Spawned;
  private readonly child: Child;
  private journal: Journal | undefined;

  constructor(
    readonly workerOptions: WorkerOptions,
    reaper: Reaper,
  ) {
    const stdio: IOType[] = ["ignore", "pipe", "pipe", "pipe"];
    this.process = new Spawned(launchOf(workerOptions), reaper, stdio);
    const child = (this.child = new Child(this.process));
    const maxLineBytes = workerOptions.role === "simulator" ? Infinity : MAX_LINE_BYTES;
    const lines = new LineReader(maxLineBytes, (line) => this.receive(line), String);
    child.pipe(WIRE_DESCRIPTOR).on("data", (chunk: Buffer) => lines.push(chunk));
    const flushes = [1, 2].map((stream) => logStream(child.pipe(stream), () => this.journal));
    this.flushLogs = () => flushes.forEach((flush) => flush());
    child.ended.then(
      (exit) => this.pending.fail(child.forfeitFor(exit, child.errorOutput.text())),
      (error: unknown) => this.pending.fail(error as Error),
    );
  }

  get isIdle(): boolean {
    return !this.pending.isWaiting && !this.pending.hasFailed;
  }

  /** Starts work for the match that keeps this journal. */
  engage(journal?: Journal): void {
    this.journal = journal;
    this.process.hold(true);
    const { role, memoryMb, sandbox } = this.workerOptions;
    // QuickJS's own limit is exact, where a watch from outside would depend on the moment.
    if (role !== "counted")
      this.child.limitMemory(memoryMb, sandbox ? FRESH_MEMORY_MB : OWN_MEMORY_MB);
  }

  rest(): void {
    this.journal = undefined;
    this.process.hold(false);
    this.child.limitMemory(Infinity);
  }

  ask(request: Request, payload: unknown = null): Promise<unknown> {
    this.child.pipe(WIRE_DESCRIPTOR).write(`${request} ${JSON.stringify(payload)}\n`);
    return this.pending.next();
  }

  /** Kills it if it works for far longer than its count explains. A busy machine adds nothing. */
  startWatchdog(answer: Promise<unknown>): void {
    let startMs: number | undefined;
    this.spentUnits = 0;
    const timer = setInterval(() => {
      const nowMs = this.process.busyMs();
      startMs ??= nowMs;
      if (nowMs - startMs > watchdogMs(this.spentUnits))
        this.fail(new Forfeit("timeout", UNCOUNTED));
    }, CHECK_WORK_EVERY_MS);
    const stop = (): void => clearInterval(timer);
    answer.then(stop, stop);
  }

  watchLoad(limitMs: number): LoadWatch {
    return this.child.watchLoad(limitMs);
  }

  kill(): void {
    this.child.kill();
  }

  stop(): Promise<void> {
    this.process.hold(true);
    return this.child.stop();
  }

  private receive(line: string): void {
    const [notice, json] = splitVerb(line);
    try {
      const value: unknown = JSON.parse(json);
      if (notice === "done") this.pending.answer(value);
      else if (notice === "log") this.journal?.addLine(String(value));
      else if (notice === "draw") this.journal?.addShape(value);
      else if (notice === "spent") this.spentUnits = Number(value);
      else this.fail(forfeitFor(value as WorkerFault));
    } catch {
      this.fail(new Forfeit("crash", "It garbled the connection to its worker."));
    }
  }

  private fail(forfeit: Forfeit): void {
    this.pending.fail(forfeit);
    this.kill();
  }
}

/** A script that runs natively can write to the wire itself, so no word of it is taken on trust. */
function forfeitFor({ cause, detail }: WorkerFault): Forfeit {
  return new Forfeit(CAUSES.includes(cause) ? cause : "crash", shorten(detail, LONGEST_ERROR));
}

function launchOf({ role, memoryMb, mayConnect, sandbox, inspectPort }: WorkerOptions): Launch {
  const flags = [`--max-old-space-size=${memoryMb + OWN_MEMORY_MB}`];
  if (role === "counted") flags.push(`--stack-size=${SANDBOX_STACK_KB}`);
  if (inspectPort !== undefined) flags.push(`--inspect-wait=127.0.0.1:${inspectPort}`);
  const args = [...flags, workerPath("script")];
  if (sandbox)
    return sandbox.launch([process.execPath, ...args], { memoryMb: memoryMb + OWN_MEMORY_MB });
  const env: NodeJS.ProcessEnv = role === "counted" ? { TZ: "UTC" } : trustedEnvironment();
  delete env.NODE_OPTIONS;
  // With this set, Node 20 parses every certificate as it starts, which triples its start-up.
  if (!mayConnect) delete env.NODE_EXTRA_CA_CERTS;
  return { file: process.execPath, args, cwd: ".", env };
}
