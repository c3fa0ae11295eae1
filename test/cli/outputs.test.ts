import { linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { PAGE, REPLAY, requireHarmless, TABLE } from "../../src/files/outputs.ts";
import { ReplayFile } from "../../src/files/replay-writer.ts";
import { ergon, scratch } from "../support/cli.ts";

const HEADER = '{"format":1,"game":"duel"}\n';
const FILES = {
  "bot.ts": "export default () => ({});\n",
  "bots.tar.gz": gzipSync("bot.py"),
  "input.csv": "a,b\n",
  "match.csv": HEADER,
  "match.gz": gzipSync(HEADER),
  "old.txt": "tick,species\n",
  "old.csv": "anything",
  empty: "",
};

describe.skipIf(process.platform === "win32")("an output", () => {
  function check(...outputs) {
    const folder = scratch(FILES);
    symlinkSync("bot.ts", join(folder, "link.csv"));
    symlinkSync(".", join(folder, "here"));
    linkSync(join(folder, "input.csv"), join(folder, "twin.csv"));
    const placed = outputs.map(([name, kind]) => [join(folder, name), kind]);
    requireHarmless(placed, [join(folder, "input.csv")]);
  }

  test.each([
    ["bot.ts", PAGE, "is no page"],
    ["link.csv", TABLE, "is no CSV"],
    ["bots.tar.gz", REPLAY, "is no replay"],
    ["match.csv", TABLE, "would replace the replay"],
    ["twin.csv", TABLE, "a file of their own"],
    ["here", TABLE, "this is a folder"],
    ["bot.ts/new/a.csv", TABLE, "a part of the path is a file"],
  ])("may not be %s", (name, kind, message) => {
    expect(() => check([name, kind])).toThrow(message);
  });

  test("may not be another output under a second name", () => {
    expect(() => check(["new/a", TABLE], ["here/new/a", PAGE])).toThrow("a file of their own");
  });

  test("may replace an earlier one of its kind, or an empty file", () => {
    expect(() =>
      check(["old.txt", TABLE], ["old.csv", TABLE], ["match.gz", REPLAY], ["empty", PAGE]),
    ).not.toThrow();
  });
});

test.each([
  "view match.gz --html bot.ts",
  "sim --csv new.csv --food-csv bot.ts",
  "run duel idle idle --replay bot.ts",
])("%s leaves the folder as it was", async (line) => {
  const cwd = scratch(FILES);
  const { code, stderr } = await ergon(line.split(" "), { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining("bot.ts: this file is no")]);
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(FILES).sort());
  expect(readFileSync(join(cwd, "bot.ts"), "utf8")).toBe(FILES["bot.ts"]);
});

test("a large world whose turns cannot fit a replay is refused at its first line", async () => {
  const folder = scratch();
  const file = new ReplayFile(join(folder, "a.jsonl"), { turns: 300 });
  await expect(file.record({}, "x".repeat(2 ** 21))).rejects.toThrow("limit of 500 MB");
  expect(readdirSync(folder)).toEqual([]);
});

test("the manual's examples are found from any folder", async () => {
  const { code, stderr } = await ergon(["sim", "examples/scenarios/famine.yaml", "--ticks", "1"]);
  expect([code, stderr]).toEqual([0, expect.stringContaining("so Ergon's own is used")]);
});
