import type { Command } from "commander";
import type { BotOptions } from "../players/bots/index.ts";
import { wholeNumber, withClockFlags, type ClockFlags } from "./options.ts";

export interface BotFlags extends ClockFlags, Omit<BotOptions, "sandbox"> {}

/** The clock and the sandbox's limits. Whether to sandbox at all is each command's own flag. */
export function withBotFlags(command: Command): Command {
  return withClockFlags(command)
    .option("--compute <n>", "a sandboxed script's budget for each turn", wholeNumber(1))
    .option("--memory-mb <n>", "a sandboxed bot's memory", wholeNumber(16, 2048));
}

export function botOptionsFrom({ compute, memoryMb }: BotFlags, sandbox: boolean): BotOptions {
  return { sandbox, compute, memoryMb };
}
