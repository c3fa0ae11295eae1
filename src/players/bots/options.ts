import { InputError } from "../../core/errors.ts";
import type { KeysOf } from "../../core/schema/options.ts";
import { quote } from "../../core/wording.ts";

export const METERINGS = ["counted", "timed"] as const;

/** What holds a bot to its share of thinking: a count of its work, or a clock. */
export type Metering = (typeof METERINGS)[number];

export interface BotOptions {
  sandbox?: boolean;
  /** `counted`, the default, counts each bot that can be. `timed` puts all on one clock. */
  metering?: Metering;
  /** A counted bot's budget for one turn. */
  compute?: number;
  /** What a counted bot may spend beyond that, in a whole match. */
  computeBank?: number;
  /** A bot's memory, with all that it starts. */
  memoryMb?: number;
  /** The time for the `build` command of a bot.yaml. */
  buildMs?: number;
}

export type BotSettings = Required<BotOptions>;

export const BOT_OPTIONS: KeysOf<BotOptions> = {
  sandbox: true,
  metering: true,
  compute: true,
  computeBank: true,
  memoryMb: true,
  buildMs: true,
};

/** Folders for the sandbox to show, joined as in PATH. A machine's own: no job or file names any. */
export const TOOLCHAINS_VARIABLE = "ERGON_TOOLCHAINS";

export const MEGABYTE = 1024 * 1024;

export const DEFAULT_COMPUTE = 2000;
export const DEFAULT_BUILD_MS = 60_000;
export const DEFAULT_MEMORY_MB = { sandboxed: 256, trusted: 1024 };

export const MAX_REPLY_BYTES = MEGABYTE;
export const MAX_SIMULATED_BYTES = 32 * MEGABYTE;
export const MAX_FROZEN_BYTES = 64 * MEGABYTE;
export const MAX_FROZEN_FILES = 5000;

export function withDefaults(options: BotOptions): BotSettings {
  const { sandbox = false, compute = DEFAULT_COMPUTE, buildMs = DEFAULT_BUILD_MS } = options;
  const { metering = "counted", computeBank = 0 } = options;
  if (!METERINGS.includes(metering))
    throw new InputError(`metering is "counted" or "timed", not ${quote(metering)}.`);
  const memoryMb = options.memoryMb ?? DEFAULT_MEMORY_MB[sandbox ? "sandboxed" : "trusted"];
  return { sandbox, metering, compute, computeBank, memoryMb, buildMs };
}

/** A script can be counted only in the sandbox, where an interpreter runs it. */
export function scriptMetering({ sandbox, metering = "counted" }: BotOptions): Metering {
  return sandbox ? metering : "timed";
}

export function overMemory(memoryMb: number): string {
  return `It needed more than its ${memoryMb} MB of memory (--memory-mb).`;
}
