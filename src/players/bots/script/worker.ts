import type { IOType } from "node:child_process";
import { workerPath } from "../../../files/install.ts";
import type { Journal } from "../../../match/journal.ts";
import type { LoadWatch } from "../../../match/load.ts";
import { Forfeit } from "../../../match/player.ts";
import { Child, type Launch } from "../child/child.ts";
import { trustedEnvironment } from "../child/environment.ts";
import type { Reaper } from "../child/reaper.ts";
import { LineReader } from "../child/lines.ts";
import { logStream } from "../child/logs.ts";
import { Pending } from "../child/pending.ts";
import { MAX_REPLY_BYTES, type BotOptions } from "../options.ts";
import { watchdogMs } from "../sandbox/budget.ts";
import { splitVerb, WIRE_DESCRIPTOR, type Request, type WorkerFault } from "./wire.ts";

/** What is fixed when a worker starts, so that it can serve only scripts which need the same. */
export interface WorkerOptions extends Pick<Required<BotOptions>, "sandbox" | "memoryMb"> {
  mayConnect: boolean;
}

/** What Node and the game take, which is not the bot's to pay for. */
const OWN_MEMORY_MB = 256;
/** QuickJS must reach its own stack limit before the WebAssembly that it runs on does. */
const SANDBOX_STACK_KB = 7000;
const CHECK_WORK_EVERY_MS = 250;
const MAX_LINE_BYTES = 4 * MAX_REPLY_BYTES;
const UNCOUNTED =
  "It spent far too long on work that --compute cannot count, such as built-in methods on vast arrays or strings.";

/** Ergon's end of a script.worker.ts. */
export class ScriptWorker {
  /** The bundles that it has been sent. */
  readonly known = new Set<number>();
  readonly pending = new Pending<unknown>();
  readonly flushLogs: () => void;
  private readonly child: Child;
  private journal: Journal | undefined;
  private spentUnits = 0;

  constructor(
    readonly workerOptions: WorkerOptions,
    reaper: Reaper,
  ) {
    const stdio: IOType[] = ["ignore", "pipe", "pipe", "pipe"];
    const child = (this.child = new Child(launchOf(workerOptions), reaper, stdio));
    const lines = new LineReader(MAX_LINE_BYTES, (line) => this.receive(line), String);
    child.pipe(WIRE_DESCRIPTOR).on("data", (chunk: Buffer) => lines.push(chunk));
    const flushes = [1, 2].map((stream) => logStream(child.pipe(stream), () => this.journal));
    this.flushLogs = () => flushes.forEach((flush) => flush());
    child.ended.then(
      (exit) => this.pending.fail(child.forfeitFor(exit, child.errorOutput.text())),
      (error: unknown) => this.pending.fail(error as Error),
    );
  }

  /** Starts work for the match that keeps this journal. */
  engage(journal: Journal): void {
    this.journal = journal;
    this.child.hold(true);
    // QuickJS's own limit is exact, where a watch from outside would depend on the moment.
    if (!this.workerOptions.sandbox)
      this.child.limitMemory(this.workerOptions.memoryMb, OWN_MEMORY_MB);
  }

  rest(): void {
    this.journal = undefined;
    this.child.hold(false);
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
      const nowMs = this.child.busyMs();
      startMs ??= nowMs;
      if (nowMs - startMs > watchdogMs(this.spentUnits))
        this.fail(new Forfeit("timeout", UNCOUNTED));
    }, CHECK_WORK_EVERY_MS);
    const stop = (): void => clearInterval(timer);
    answer.then(stop, stop);
  }

  watchLoad(): LoadWatch {
    return this.child.watchLoad();
  }

  kill(): void {
    this.child.kill();
  }

  stop(): Promise<void> {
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
      else this.fail(new Forfeit((value as WorkerFault).cause, (value as WorkerFault).detail));
    } catch {
      this.fail(new Forfeit("crash", "It garbled the connection to its worker."));
    }
  }

  private fail(forfeit: Forfeit): void {
    this.pending.fail(forfeit);
    this.kill();
  }
}

function launchOf({ sandbox, memoryMb, mayConnect }: WorkerOptions): Launch {
  const flags = [`--max-old-space-size=${memoryMb + OWN_MEMORY_MB}`];
  if (sandbox) flags.push(`--stack-size=${SANDBOX_STACK_KB}`);
  const env: NodeJS.ProcessEnv = sandbox ? { TZ: "UTC" } : trustedEnvironment();
  delete env.NODE_OPTIONS;
  // With this set, Node 20 parses every certificate as it starts, which triples its start-up.
  if (!mayConnect) delete env.NODE_EXTRA_CA_CERTS;
  return { file: process.execPath, args: [...flags, workerPath("script")], cwd: ".", env };
}
