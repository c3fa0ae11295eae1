import type { Launch } from "../child/child.ts";
import { trustedEnvironment, withMemoryLimit } from "../child/environment.ts";

/** A program with its arguments, or a line for the system's shell. */
export type Command = string[] | string;

/** Where a bot's commands run: in a folder of this machine, or in the sandbox. */
export interface Launcher {
  /** The bot's folder, as the bot sees it. */
  folder: string;
  launch(command: Command, purpose: { memoryMb: number; isBuild?: boolean }): Launch;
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
    launch(command, { memoryMb }) {
      // Only Linux holds a trusted bot to its limit.
      const env = process.platform === "linux" ? withMemoryLimit(inherited, memoryMb) : inherited;
      return typeof command === "string"
        ? { cwd: folder, env, file: command, args: [], shell: true }
        : { cwd: folder, env, file: command[0], args: command.slice(1) };
    },
  };
}
