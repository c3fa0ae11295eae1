// Follows each page as a reader would: writes its files, and types its commands.
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CLI, ROOT, scratch } from "../support/cli.ts";
import { program } from "../support/needs.ts";
import { hasPython, hasSandbox, play, python } from "./play.test-kit.ts";

const hasShell = process.platform !== "win32";

function read(page: string): string {
  return readFileSync(join(ROOT, "docs", page), "utf8");
}

function blocksOf(page: string) {
  return [...read(page).matchAll(/^```(\w+)(?: file=(\S+))?\n(.*?)^```$/gms)].map(
    ([, language, file, text]) => ({ language, file, text }),
  );
}

/** Gives what each shell block printed. None may fail, forfeit or have an order rejected. */
function follow(page: string, cwd = scratch()): string[] {
  const bin = scratch({ ergon: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"` });
  chmodSync(join(bin, "ergon"), 0o755);
  const env = { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` };
  return blocksOf(page).flatMap(({ language, file, text }) => {
    if (file) {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), text);
    }
    if (language !== "sh") return [];
    const { status, stdout, stderr } = spawnSync("sh", ["-ec", text], { cwd, env });
    const output = `${stdout}${stderr}`;
    expect(status, output).toBe(0);
    expect(output).not.toMatch(/forfeited|: rejected /);
    return output;
  });
}

test.skipIf(!hasShell)("the tutorial's bots play as it says, and their types are right", () => {
  const cwd = scratch();
  expect(follow("bots.md", cwd)).toEqual([
    expect.stringContaining("Wrote my-bot/bot.ts"),
    expect.stringMatching(/ship 1 fires.*chaser and idle draw.*chaser: range \d+/s),
    expect.stringMatching(/planner is better/),
  ]);
  writeFileSync(
    join(cwd, "my-bot/wrong.ts"),
    'import type { DuelBot } from "ergon-arena/duel";\nexport const bot: DuelBot = () => ({ move: "sideways" });',
  );
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const { stdout } = spawnSync(process.execPath, [tsc, "-p", "my-bot"], { cwd, encoding: "utf8" });
  expect(stdout.match(/^\S+(?=: error)/gm)).toEqual([expect.stringContaining("wrong.ts(2,")]);
  expect(stdout).toContain('"sideways"');
});

test.skipIf(!hasPython || !program("cc"))("the protocol's bots play", () => {
  expect(follow("protocol.md")).toEqual([
    expect.stringMatching(/^ +rotate +-\d\S* +-\d/m),
    expect.stringMatching(/^ +move +-\d/m),
  ]);
});

test.skipIf(!hasPython)(
  "the protocol lists every key that is sent, and its shapes are valid",
  async () => {
    const shapes = blocksOf("protocol.md").find(({ language }) => language === "json")?.text ?? "";
    const start =
      "def send_keys(line): print(*json.loads(line)); return line\nsys.stdin = map(send_keys, sys.stdin)";
    const turn = `send({**reply, "draw": json.loads(${JSON.stringify(shapes)})})`;
    const { log, reports } = await play(python({ start, turn }));
    const listed = (type: string) =>
      [
        ...read("protocol.md").matchAll(new RegExp(`^\\| \`${type}\` +\\| \`(\\w+)\` +\\|`, "gm")),
      ].map(([, key]) => key);
    expect(log.slice(0, 2)).toEqual(
      ["start", "turn"].map((type) => ["type", ...listed(type)].join(" ")),
    );
    expect(reports[0].draw).toEqual(JSON.parse(shapes));
  },
);

test.skipIf(!hasSandbox)("the sandbox's bots play", () => {
  expect(follow("sandbox.md")).toEqual([
    expect.stringMatching(/after \d+ turns/),
    expect.stringMatching(/turn 39, thinker: [1-9]\d*/),
  ]);
});
