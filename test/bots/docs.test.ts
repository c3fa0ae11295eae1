import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch } from "../support/cli.ts";
import { blocksOf, follow, readPage } from "../support/manual.ts";
import { program } from "../support/needs.ts";
import { hasPython, hasSandbox, play, python } from "./play.test-kit.ts";

const hasShell = process.platform !== "win32";

test.skipIf(!hasShell)("the tutorial's bots play as it says, and their types are right", () => {
  const cwd = scratch();
  expect(follow("docs/bots.md", cwd)).toEqual([
    expect.stringContaining("Wrote my-bot/bot.ts"),
    expect.stringMatching(/ship 1 fires.*chaser and idle draw.*chaser: range \d+/s),
    expect.stringMatching(/planner is better/),
    expect.stringMatching(/keeper,range=60/),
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
  expect(follow("docs/protocol.md")).toEqual([
    expect.stringMatching(/^ +rotate +-\d\S* +-\d/m),
    expect.stringMatching(/^aimer +\d/m),
    expect.stringMatching(/^ +move +-\d/m),
  ]);
});

test.skipIf(!hasPython)(
  "the protocol lists every key that is sent, and its shapes are valid",
  async () => {
    const shapes =
      blocksOf("docs/protocol.md").find(({ language }) => language === "json")?.text ?? "";
    const start =
      "def send_keys(line): print(*json.loads(line)); return line\nsys.stdin = map(send_keys, sys.stdin)";
    const turn = `send({**reply, "draw": json.loads(${JSON.stringify(shapes)})})`;
    const { log, reports } = await play(python({ start, turn }));
    const listed = (type: string) =>
      [
        ...readPage("docs/protocol.md").matchAll(
          new RegExp(`^\\| \`${type}\` +\\| \`(\\w+)\` +\\|`, "gm"),
        ),
      ].map(([, key]) => key);
    expect(log.slice(0, 2)).toEqual(
      ["start", "turn"].map((type) => ["type", ...listed(type)].join(" ")),
    );
    expect(reports[0].draw).toEqual(JSON.parse(shapes));
  },
);

test.skipIf(!hasSandbox)("the sandbox's bots play", () => {
  expect(follow("docs/sandbox.md")).toEqual([
    expect.stringMatching(/after \d+ turns/),
    expect.stringMatching(/turn 39, thinker: [1-9]\d*/),
  ]);
});
