import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist/node/ergon.js");

/** A new folder with the given files in it, removed when the test ends. */
export function scratch(files: Record<string, string | Uint8Array> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "ergon-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

interface Options {
  cwd?: string;
  env?: Record<string, string | undefined>;
}

/** Starts the built CLI. It is killed when the test ends, if it is still running. */
export function startErgon(args: string[], { cwd = scratch(), env }: Options = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const done = new Promise<number | null>((resolve) => child.on("close", resolve)).then((code) => ({
    code,
    ...output,
    json: () => JSON.parse(output.stdout),
  }));
  return { child, output, done };
}

/** Runs the built CLI to its end, in a new folder unless one is given. */
export function ergon(args: string[], options?: Options) {
  return startErgon(args, options).done;
}
