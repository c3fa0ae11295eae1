// Follows a page of the manual as a reader would. A block marked `file=name` is written, and an
// `sh` block is typed, unless it is marked `manual` because it needs a person, a network or time.
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect } from "vitest";
import { CLI, ROOT, scratch } from "./cli.ts";

export function readPage(page: string): string {
  return readFileSync(join(ROOT, page), "utf8");
}

/** `output` is the `text` block that stands directly under this one, if there is one. */
export function blocksOf(page: string) {
  const block = /^```(\w+)(?: file=(\S+)| (manual))?\n(.*?)^```$(?:\n\n```text\n(.*?)^```$)?/gms;
  return [...readPage(page).matchAll(block)].map(([, language, file, manual, text, output]) => {
    return { language, file, manual, text, output };
  });
}

/** Gives what each shell block printed. None may fail, forfeit or have an order rejected. */
export function follow(page: string, cwd = scratch()): string[] {
  const bin = scratch({ ergon: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"` });
  chmodSync(join(bin, "ergon"), 0o755);
  const env = { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` };
  return blocksOf(page).flatMap(({ language, file, manual, text, output }) => {
    if (file) {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), text);
    }
    if (language !== "sh" || manual) return [];
    const { status, stdout, stderr } = spawnSync("sh", ["-ec", text], { cwd, env });
    const printed = `${stdout}${stderr}`;
    expect(status, printed).toBe(0);
    expect(printed).not.toMatch(/forfeited in|: rejected /);
    if (output) expect(printed).toContain(output);
    return printed;
  });
}
