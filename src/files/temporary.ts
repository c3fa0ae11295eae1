import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onFile } from "./disk.ts";

/** Gives its real path, which is the one that a compiler's messages will have. */
export function makeTemporaryFolder(purpose: string): string {
  const start = join(tmpdir(), `ergon-${purpose}-`);
  return onFile(tmpdir(), "write", () => realpathSync(mkdtempSync(start)));
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}

export async function inTemporaryFolder<Value>(
  purpose: string,
  work: (folder: string) => Value | Promise<Value>,
): Promise<Value> {
  const folder = makeTemporaryFolder(purpose);
  try {
    return await work(folder);
  } finally {
    removeFolder(folder);
  }
}
