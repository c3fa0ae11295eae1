import { trustedEnvironment, withMemoryLimit } from "../child/environment.ts";
import type { Launch } from "../child/spawned.ts";
import { hookFolder, withHook } from "../python/hook.ts";

/** A program with its arguments, or a line for the system's shell. */
export type Command = string[] | string;

export interface Purpose {
  memoryMb: number;
  isBuild?: boolean;
  /** Makes the command, which must be Python's, a fork server that imports these modules ahead. */
  importsAhead?: readonly string[];
}

/** Where a bot's commands run: in a folder of this machine, or in the sandbox. */
export interface Launcher {
  /** The bot's folder, as the bot sees it. */
  folder: string;
  launch(command: Command, purpose: Purpose): Launch;
}

export function localLauncher({
  folder,
  temporary,
}: {
  folder: string;
  temporary?: string;
}): Launcher {
  const inherited = {
    ...trustedEnvironment(),
    PWD: folder,
    ...(temporary && { TMPDIR: temporary }),
  };
  return {
    folder,
    launch(command, { memoryMb, importsAhead }) {
      // Only Linux holds a trusted bot to its limit.
      let env = process.platform === "linux" ? withMemoryLimit(inherited, memoryMb) : inherited;
      if (importsAhead) env = withHook(env, hookFolder(), importsAhead);
      return typeof command === "string"
        ? { cwd: folder, env, file: command, args: [], shell: true }
        : { cwd: folder, env, file: command[0], args: command.slice(1) };
    },
  };
}
