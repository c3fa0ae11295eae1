import { endsWithin, Interrupted } from "../../../match/deadline.ts";
import { Child } from "./child.ts";
import type { Reaper } from "./reaper.ts";
import { Spawned, type Launch } from "./spawned.ts";
import { Tail } from "./tail.ts";

const DEFAULT_LIMIT_MS = 30_000;
const MAX_OUTPUT_BYTES = 8000;

interface Limits {
  limitMs?: number;
  memoryMb?: number;
  signal?: AbortSignal;
}

export interface CommandResult {
  /** Why it did not succeed, as a sentence. */
  failure?: string;
  /** The end of both its streams. */
  output: string;
}

/** Runs a command that needs no input, such as a build, to its end. */
export async function runCommand(
  launch: Launch,
  reaper: Reaper,
  { limitMs = DEFAULT_LIMIT_MS, memoryMb = Infinity, signal }: Limits = {},
): Promise<CommandResult> {
  const child = new Child(new Spawned(launch, reaper, ["ignore", "pipe", "pipe"]));
  const output = new Tail(MAX_OUTPUT_BYTES);
  for (const descriptor of [1, 2])
    child.pipe(descriptor).on("data", (chunk: Buffer) => output.add(chunk));
  child.limitMemory(memoryMb);
  if (!(await endsWithin(child.ended, limitMs, signal))) {
    await child.stop();
    if (signal?.aborted) throw new Interrupted();
    return { failure: `It did not end within ${limitMs} ms.`, output: output.text() };
  }
  const failure = await child.ended.then(
    (exit) => (exit.code === 0 ? undefined : child.forfeitFor(exit, "").message),
    (error: unknown) => (error as Error).message,
  );
  return { failure, output: output.text() };
}
