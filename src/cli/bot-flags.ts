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

export const SANDBOX_FLAG = ["--sandbox", "run bots without trusting them"] as const;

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
        "in the sandbox, count the work of scripts, or run every bot at full speed on one clock (default: counted)",
      ).choices(METERINGS),
    )
    .option(
      "--compute <n>",
      `a counted bot's budget for each turn (default: ${DEFAULT_COMPUTE})`,
      wholeNumber(1),
    )
    .option(
      "--compute-bank <n>",
      "what it may spend beyond that, in a whole match (default: 0)",
      wholeNumber(0),
    )
    .option(
      "--memory-mb <n>",
      `a bot's memory (default: ${sandboxed} in the sandbox, otherwise ${trusted})`,
      wholeNumber(16, 1_000_000),
    )
    .option(
      "--build-ms <n>",
      `the time for a bot's build command (default: ${DEFAULT_BUILD_MS})`,
      wholeNumber(1),
    );
}

/** It belongs to the machine and not to the run, so it reaches every thread by the environment. */
export function withToolchainFlag(command: Command): Command {
  return command.option(
    "--toolchain <folder>",
    `a compiler's or a runtime's folder, for the sandbox to show read-only; may be repeated (also ${TOOLCHAINS_VARIABLE})`,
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
