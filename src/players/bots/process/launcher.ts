import type { Launch } from "../child/child.ts";
import { trustedEnvironment } from "../child/environment.ts";

/** A program with its arguments, or a line for the system's shell. */
export type Command = string[] | string;

/** Where a bot's commands run: in a folder of this machine, or in the sandbox. */
export interface Launcher {
  /** The bot's folder, as the bot sees it. */
  folder: string;
  launch(command: Command, purpose: { memoryMb: number; isBuild?: boolean }): Launch;
}

export function localLauncher(folder: string): Launcher {
  const common = { cwd: folder, env: { ...trustedEnvironment(), PWD: folder } };
  return {
    folder,
    launch: (command) =>
      typeof command === "string"
        ? { ...common, file: command, args: [], shell: true }
        : { ...common, file: command[0], args: command.slice(1) },
  };
}
