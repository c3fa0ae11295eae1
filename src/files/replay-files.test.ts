import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { scratch } from "../../test/support/cli.ts";
import { duel } from "../games/duel/game.ts";
import { playMatch } from "../match/play-match.ts";
import { allSinks } from "../replay/recorder.ts";
import { verifyReplay } from "../replay/verify.ts";
import { readReplay } from "./replay-reader.ts";
import { ReplayFile } from "./replay-writer.ts";

async function write(file, afterEachLine) {
  await playMatch({
    game: duel,
    seed: 1,
    players: ["charger", "sniper"],
    record: allSinks(file.record, afterEachLine),
  });
  return file.path;
}

test.each(["a.jsonl", "a.jsonl.gz"])("%s can be read after every line", async (name) => {
  const file = new ReplayFile(join(scratch(), "new folder", name));
  await write(file, async (line) => {
    const replay = await readReplay(file.path);
    if ("turn" in line) expect(replay.turns).toHaveLength(line.turn + 1);
    expect(verifyReplay(replay).status).toBe("result" in line ? "verified" : "unfinished");
  });
});

test("gzip holds the same lines, and is known under any name", async () => {
  const folder = scratch();
  const [plain, packed] = [
    await write(new ReplayFile(join(folder, "a"))),
    await write(new ReplayFile(join(folder, "b.gz"))),
  ];
  expect(gunzipSync(readFileSync(packed))).toEqual(readFileSync(plain));
  renameSync(packed, join(folder, "b.jsonl"));
  renameSync(plain, join(folder, "a.gz"));
  expect(await readReplay(join(folder, "b.jsonl"))).toEqual(await readReplay(join(folder, "a.gz")));
});

test("a torn gzip is unfinished, and a corrupted one is damaged", async () => {
  const path = await write(new ReplayFile(join(scratch(), "a.gz")));
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.subarray(0, bytes.length * 0.7));
  expect(verifyReplay(await readReplay(path)).status).toBe("unfinished");
  writeFileSync(path, bytes.with(-6, bytes.at(-6) ^ 1));
  await expect(readReplay(path)).rejects.toThrow(/damaged/);
});

test("a replay saved again as UTF-16 still verifies", async () => {
  const path = await write(new ReplayFile(join(scratch(), "a.jsonl")));
  writeFileSync(path, `\uFEFF${readFileSync(path, "utf8")}`, "utf16le");
  expect(verifyReplay(await readReplay(path)).status).toBe("verified");
});

test("a gzip that unpacks past the limit is refused", async () => {
  const bomb = Buffer.concat(new Array(51).fill(gzipSync(Buffer.alloc(10 * 1024 * 1024, " "))));
  await expect(readReplay(join(scratch({ bomb }), "bomb"))).rejects.toThrow(/limit of 500 MB/);
});

test("a taken name gets a number, and no file is made before the first line", async () => {
  const folder = scratch({ "a.jsonl": "mine" });
  expect(existsSync(new ReplayFile(join(folder, "b.jsonl")).path)).toBe(false);
  expect(await write(new ReplayFile(join(folder, "a.jsonl"), { overwrite: false }))).toBe(
    join(folder, "a-2.jsonl"),
  );
  expect(readFileSync(join(folder, "a.jsonl"), "utf8")).toBe("mine");
});
