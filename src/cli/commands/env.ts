import { Console } from "node:console";
import { Worker } from "node:worker_threads";
import type { Command } from "commander";
import { InputError, messageOf } from "../../core/errors.ts";
import { workerPath } from "../../files/install.ts";
import { Engine, errorFrame } from "../../training/wire/engine.ts";
import { FrameReader } from "../../training/wire/frames.ts";
import { EXIT } from "../exit.ts";
import { withExamples } from "../options.ts";
import { warn } from "../print.ts";

/** A client that has gone cannot be waiting for a slow opponent, or for anything else. */
const GRACE_AFTER_INPUT_MS = 1000;

export function define(command: Command): void {
  command
    .description("serve training environments on stdio, as the Python package asks it to")
    .action(run);
  withExamples(command, "ergon env");
}

function run(): void {
  const { stdin, stdout } = process;
  if (stdin.isTTY) {
    throw new InputError(
      "ergon env speaks in binary frames, to a program. To train a policy, see docs/training.md.",
    );
  }
  // Whatever a game of your own prints would break the frames.
  globalThis.console = new Console(process.stderr);
  new Worker(workerPath("orphan"), { workerData: process.ppid, execArgv: [] }).unref();
  const engine = new Engine();
  const reader = new FrameReader();
  let answered: Promise<unknown> = Promise.resolve();

  const exit = (code: number): void => {
    const impatience = setTimeout(() => process.exit(code), GRACE_AFTER_INPUT_MS);
    void answered
      .then(() => engine.close())
      .finally(() => {
        clearTimeout(impatience);
        stdout.write("", () => process.exit(code));
      });
  };
  stdin.on("data", (chunk: Buffer) => {
    try {
      for (const frame of reader.read(chunk))
        answered = answered.then(async () => stdout.write(await engine.answer(frame)));
    } catch (error) {
      stdin.destroy();
      warn(messageOf(error));
      answered = answered.then(() => stdout.write(errorFrame(error)));
      exit(EXIT.badInput);
    }
  });
  stdin.on("end", () => exit(EXIT.done)).on("error", () => exit(EXIT.done));
}
