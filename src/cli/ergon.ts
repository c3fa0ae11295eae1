#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { isInputError, ServiceError, SpendingLimitError } from "../core/errors.ts";
import { ERGON_VERSION } from "../core/version.ts";
import { suggest } from "../core/wording.ts";
import { Interrupted } from "../match/deadline.ts";
import { EXIT } from "./exit.ts";
import { withExamples } from "./options.ts";
import { warn } from "./print.ts";

/** Only the command that was asked for is loaded. */
const COMMANDS: Record<string, () => Promise<{ define: (command: Command) => void }>> = {
  run: () => import("./commands/run.ts"),
  verify: () => import("./commands/verify.ts"),
  view: () => import("./commands/view.ts"),
  sim: () => import("./commands/sim.ts"),
  new: () => import("./commands/new.ts"),
  rules: () => import("./commands/rules.ts"),
  compare: () => import("./commands/compare.ts"),
  tournament: () => import("./commands/tournament.ts"),
  sweep: () => import("./commands/sweep.ts"),
  worker: () => import("./commands/worker.ts"),
};

async function main(args: string[]): Promise<void> {
  const program = new Command("ergon")
    .description("An arena in which programs and language models compete under an energy budget.")
    .version(ERGON_VERSION)
    .exitOverride()
    .showHelpAfterError("Add --help to see how this command is used.");
  withExamples(program, "ergon run duel charger sniper", "ergon new duel my-bot", "ergon help run");
  program.on("command:*", ([name]: string[]) => {
    program.error(`There is no command called "${name}". ${suggest(name, Object.keys(COMMANDS))}`);
  });
  const names = Object.hasOwn(COMMANDS, args[0]) ? [args[0]] : Object.keys(COMMANDS);
  for (const name of names) (await COMMANDS[name]()).define(program.command(name));
  await program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
}

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof Interrupted) {
    warn(error.message);
    return EXIT.interrupted;
  }
  const isOutside = error instanceof ServiceError || error instanceof SpendingLimitError;
  if (!isOutside && !isInputError(error)) throw error;
  warn(error.message);
  return isOutside ? EXIT.serviceFailed : EXIT.badInput;
}

// A reader such as `head` may close the pipe early, which is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

main(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = exitCodeFor(error);
});
