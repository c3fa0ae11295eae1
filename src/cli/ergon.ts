#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import {
  InputError,
  isInputError,
  problemsIn,
  ServiceError,
  SpendingLimitError,
} from "../core/errors.ts";
import { ERGON_VERSION } from "../core/version.ts";
import { suggest } from "../core/wording.ts";
import { fileError, inPlainWords, isClosedPipe } from "../files/disk.ts";
import { Interrupted } from "../match/deadline.ts";
import { withInstalledExamples } from "./examples.ts";
import { EXIT } from "./exit.ts";
import { withExamples } from "./options.ts";
import { sayProblems, warn } from "./print.ts";

/** Only the command that was asked for is loaded. */
const COMMANDS: Record<string, () => Promise<{ define: (command: Command) => void }>> = {
  run: () => import("./commands/run.ts"),
  verify: () => import("./commands/verify.ts"),
  debug: () => import("./commands/debug.ts"),
  view: () => import("./commands/view.ts"),
  sim: () => import("./commands/sim.ts"),
  new: () => import("./commands/new.ts"),
  rules: () => import("./commands/rules.ts"),
  check: () => import("./commands/check.ts"),
  compare: () => import("./commands/compare.ts"),
  publish: () => import("./commands/publish.ts"),
  tournament: () => import("./commands/tournament.ts"),
  sweep: () => import("./commands/sweep.ts"),
  tune: () => import("./commands/tune.ts"),
  eval: () => import("./commands/eval.ts"),
  leaderboard: () => import("./commands/leaderboard.ts"),
  export: () => import("./commands/export.ts"),
  mcp: () => import("./commands/mcp.ts"),
  env: () => import("./commands/env.ts"),
  worker: () => import("./commands/worker.ts"),
  serve: () => import("./commands/serve.ts"),
  team: () => import("./commands/team.ts"),
  submit: () => import("./commands/submit.ts"),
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
  await program.parseAsync(args.length > 0 ? withInstalledExamples(args) : ["--help"], {
    from: "user",
  });
}

/** Tells what went wrong, and gives the exit code. */
function report(error: unknown, args: string[]): number {
  if (isClosedPipe(error)) return EXIT.done;
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return EXIT.done;
    return refuse(new InputError(error.message.replace(/^error: /, "")), args);
  }
  const isOutside = error instanceof ServiceError || error instanceof SpendingLimitError;
  if (!isOutside && !isInputError(error) && !(error instanceof Interrupted)) throw error;
  warn(error.message);
  if (isInputError(error)) return refuse(error, args);
  return isOutside ? EXIT.serviceFailed : EXIT.interrupted;
}

/** Goes by the words as they were typed, since the fault may be that they cannot be parsed. */
function refuse(error: InputError, args: string[]): number {
  if (args.find((word) => word === "--json" || word === "--") === "--json")
    sayProblems(problemsIn(error));
  return EXIT.badInput;
}

function reportLostOutput(error: Error): void {
  if (isClosedPipe(error)) return;
  warn(fileError("stdout", "write", error).message);
  process.once("exit", () => (process.exitCode = EXIT.badInput));
}

process.stdout.once("error", reportLostOutput).on("error", () => undefined);
// There is nowhere left to tell of this one.
process.stderr.on("error", () => undefined);

// A limit on files' size must be an error, as a full disk is. Node ignores the signal by itself,
// but only until a library has listened for it.
process.on("SIGXFSZ", () => undefined);

const args = process.argv.slice(2);
main(args).catch((error: unknown) => {
  process.exitCode = report(inPlainWords(error), args);
});
