import type { Command } from "commander";
import {
  DEFAULT_BUILD_MS,
  DEFAULT_COMPUTE,
  DEFAULT_MEMORY_MB,
  type BotOptions,
} from "../players/bots/options.ts";
import { wholeNumber, withClockFlags, type ClockFlags } from "./options.ts";

export interface BotFlags extends ClockFlags, Omit<BotOptions, "sandbox"> {}

/** The clock and the sandbox's limits. Whether to sandbox at all is each command's own flag. */
export function withBotFlags(command: Command): Command {
  return withBudgetFlags(withClockFlags(command));
}

/** Every limit on a bot but its clock. */
export function withBudgetFlags(command: Command): Command {
  const { sandboxed, trusted } = DEFAULT_MEMORY_MB;
  return command
    .option(
      "--compute <n>",
      `a sandboxed script's budget for each turn (default: ${DEFAULT_COMPUTE})`,
      wholeNumber(1),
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

export function botOptionsFrom(
  { compute, memoryMb, buildMs }: BotFlags,
  sandbox: boolean,
): BotOptions {
  return { sandbox, compute, memoryMb, buildMs };
}
