// Outputs that are written to as they stand, and never replaced: devices, pipes and stdout.
import { closeSync, existsSync, openSync, statSync } from "node:fs";

const STDOUT = { path: "/dev/stdout", descriptor: 1 };

/** Whether writing there is the same as printing. */
export function isStdout(path: string): boolean {
  if (!existsSync(STDOUT.path) || !existsSync(path)) return false;
  const [own, stdout] = [path, STDOUT.path].map((each) => statSync(each, { bigint: true }));
  return own.dev === stdout.dev && own.ino === stdout.ino;
}

export function isStream(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === false || isStdout(path);
}

/** To open anew a file that the shell has made stdout would erase what is in it, as after `>>`. */
export function openOutput(path: string): number {
  return isStdout(path) && statSync(path).isFile() ? STDOUT.descriptor : openSync(path, "w");
}

export function closeOutput(descriptor: number): void {
  if (descriptor !== STDOUT.descriptor) closeSync(descriptor);
}
