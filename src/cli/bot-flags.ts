import { delimiter, resolve } from "node:path";
import { Option, type Command } from "commander";
import {
  DEFAULT_BUILD_MS,
  DEFAULT_COMPUTE,
  DEFAULT_MEMORY_MB,
  METERINGS,
  TOOLCHAINS_VARIABLE,
  type BotOptions,
} from "../players/bots/options.ts";
import { wholeNumber, withClockFlags, type ClockFlags } from "./options.ts";

export interface BotFlags extends ClockFlags, Omit<BotOptions, "sandbox"> {}

export const SANDBOX_FLAG = ["--sandbox", "run bots in the sandbox"] as const;

/** The clock and the sandbox's limits. Whether to sandbox at all is each command's own flag. */
export function withBotFlags(command: Command): Command {
  return withBudgetFlags(withClockFlags(command));
}

/** Every limit on a bot but its clock. */
export function withBudgetFlags(command: Command): Command {
  const { sandboxed, trusted } = DEFAULT_MEMORY_MB;
  return withToolchainFlag(command)
    .addOption(
      new Option(
        "--metering <how>",
        "how the sandbox limits bots: counted counts the work of scripts and WebAssembly, and timed runs every bot at full speed against a clock (default: counted)",
      ).choices(METERINGS),
    )
    .option(
      "--compute <n>",
      `units of work for each turn of a sandboxed script or a WebAssembly bot (default: ${DEFAULT_COMPUTE})`,
      wholeNumber(1),
    )
    .option(
      "--compute-bank <n>",
      "such a bot's reserve of units, for the whole match (default: 0)",
      wholeNumber(0),
    )
    .option(
      "--memory-mb <n>",
      `a bot's memory limit (default: ${sandboxed} in the sandbox, otherwise ${trusted})`,
      wholeNumber(16, 1_000_000),
    )
    .option(
      "--build-ms <n>",
      `the time limit for a bot's build (default: ${DEFAULT_BUILD_MS})`,
      wholeNumber(1),
    );
}

/** It belongs to the machine and not to the run, so it reaches every thread by the environment. */
export function withToolchainFlag(command: Command): Command {
  return command.option(
    "--toolchain <folder>",
    `let the sandbox read this folder of a compiler or a runtime; may be repeated (also ${TOOLCHAINS_VARIABLE})`,
    (folder) => {
      const earlier = process.env[TOOLCHAINS_VARIABLE] ?? [];
      process.env[TOOLCHAINS_VARIABLE] = [earlier, resolve(folder)].flat().join(delimiter);
    },
  );
}

export function botOptionsFrom(
  { metering, compute, computeBank, memoryMb, buildMs }: BotFlags,
  sandbox: boolean,
): BotOptions {
  return { sandbox, metering, compute, computeBank, memoryMb, buildMs };
}
