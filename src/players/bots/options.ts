import type { KeysOf } from "../../core/schema/options.ts";

export interface BotOptions {
  sandbox?: boolean;
  /** A sandboxed script's budget for one turn. */
  compute?: number;
  /** A bot's memory, with all that it starts. */
  memoryMb?: number;
  /** The time for the `build` command of a bot.yaml. */
  buildMs?: number;
}

export const BOT_OPTIONS: KeysOf<BotOptions> = {
  sandbox: true,
  compute: true,
  memoryMb: true,
  buildMs: true,
};

export const MEGABYTE = 1024 * 1024;

export const DEFAULT_COMPUTE = 2000;
export const DEFAULT_BUILD_MS = 60_000;
export const DEFAULT_MEMORY_MB = { sandboxed: 256, trusted: 1024 };

export const MAX_REPLY_BYTES = MEGABYTE;
export const MAX_FROZEN_BYTES = 64 * MEGABYTE;
export const MAX_FROZEN_FILES = 5000;

export function withDefaults(options: BotOptions): Required<BotOptions> {
  const { sandbox = false, compute = DEFAULT_COMPUTE, buildMs = DEFAULT_BUILD_MS } = options;
  const memoryMb = options.memoryMb ?? DEFAULT_MEMORY_MB[sandbox ? "sandboxed" : "trusted"];
  return { sandbox, compute, memoryMb, buildMs };
}

export function overMemory(memoryMb: number): string {
  return `It needed more than its ${memoryMb} MB of memory (--memory-mb).`;
}
