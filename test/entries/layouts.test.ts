import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { freezeBot } from "../../src/players/bots/freeze.ts";
import { IDLE_SCRIPT, pythonBot } from "../league/league.test-kit.ts";
import { scratch } from "../support/cli.ts";
import { JAVA_BOT, zipOf } from "./entries.test-kit.ts";

const PYTHON = pythonBot();
const frozen = (files: Record<string, string | Uint8Array>, source: string) =>
  freezeBot(source, scratch(files), { sandbox: true });
const zipped = (bytes: Uint8Array) => frozen({ "ann.zip": bytes }, "ann.zip");
const inFolder = (files: Record<string, string>) =>
  frozen(Object.fromEntries(Object.entries(files).map(([p, text]) => [`ann/${p}`, text])), "ann");

describe.each([
  ["a zip", (files: Record<string, string>) => zipped(zipOf(files))],
  ["a folder", inFolder],
])("in %s", (_, freeze) => {
  test.each<[Record<string, string>, object]>([
    [{ "a/b/bot.py": PYTHON, "__MACOSX/a/b/bot.py": "", "report.pdf": "" }, { main: "bot.py" }],
    [{ "Équipe é/main.py": PYTHON, "Équipe é/aim.py": "" }, { main: "main.py" }],
    [{ "Bot.py": PYTHON, "main.py": "" }, { main: "Bot.py" }],
    [{ "main.py": PYTHON, "old/bot.py": "" }, { main: "main.py" }],
    [{ "hunter.py": PYTHON, "aim.py": "" }, { main: "hunter.py" }],
    [{ "x/bot.yaml": "run: sh go.sh", "x/bot.py": "" }, { run: "sh go.sh" }],
    [{ "src/team/one/Bot.java": JAVA_BOT }, { run: "java -cp ergon-build team.one.Bot" }],
    [{ "src/bot.ts": IDLE_SCRIPT, "dist/bot.js": "(" }, { map: expect.stringContaining("bot.ts") }],
  ])("the bot is found among %j", async (files, content) => {
    expect(await freeze(files)).toMatchObject({ name: "ann", content });
  });

  test.each<[Record<string, string>, RegExp]>([
    [{ "v1/bot.py": "", "v2/bot.py": "" }, /not clear which is the bot: v1\/bot.py, v2\/bot.py/],
    [{ "a.py": PYTHON, "b.py": PYTHON }, /not clear which is the bot: a.py, b.py/],
    [{ "report.pdf": "", "bot.py.txt": "" }, /holds no bot. It has bot.py.txt, report.pdf. Save/],
    [{ "x/bot.ts": "export default (" }, /ann(\.zip)?\/x\/bot\.ts:1/],
  ])("%j is refused with what was found", async (files, message) => {
    await expect(freeze(files)).rejects.toThrow(message);
  });
});

test("a zip and its folder are the same bot, in a second zip too", async () => {
  const files = { "bot.py": PYTHON, "data/é.txt": "1" };
  const { hash } = await inFolder(files);
  expect((await zipped(zipOf({ ...files, ".DS_Store": "x" }))).hash).toBe(hash);
  expect((await zipped(zipOf({ "upload/mine.zip": zipOf(files) }))).hash).toBe(hash);
});

function withStatedSize(zip: Uint8Array, size: number): Uint8Array {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
  return bytes;
}

const SOUND = zipOf({ "bot.py": [PYTHON, { level: 0 }] });
const PACKED = zipOf({ "bot.py": PYTHON.repeat(100) });

test.each<[string, Uint8Array, RegExp]>([
  ["climbs out", zipOf({ "bot.py": "", "../out.py": "" }), /leads outside/],
  ["climbs out on Windows", zipOf({ "bot.py": "", "..\\out.py": "" }), /leads outside/],
  ["starts at the root", zipOf({ "/nowhere/out.py": "" }), /leads outside/],
  ["has a link", zipOf({ "bot.py": ["../x", { os: 3, attrs: 0o120777 << 16 }] }), /is a link/],
  ["has a file as a folder", zipOf({ a: "", "a/bot.py": "" }), /used twice/],
  ["is too large unpacked", withStatedSize(PACKED, 2 ** 30), /limit of 5000 files and 64 MB/],
  ["understates its size", withStatedSize(PACKED, 10), /damaged/],
  ["is cut short", SOUND.subarray(0, 100), /damaged or cut short/],
  ["has a wrong byte", SOUND.with(60, 0), /fails its checksum/],
  ["is a RAR archive", Buffer.from("Rar!\x1a\x07"), /a RAR archive/],
  ["is empty", new Uint8Array(), /is empty/],
  ["is nested thrice", zipOf({ "a.zip": zipOf({ "b.zip": SOUND }) }), /only once/],
])("a zip that %s is refused, and leaves nothing behind", async (_, bytes, message) => {
  const [home, temporary] = [scratch({ "ann.zip": bytes }), scratch()];
  vi.stubEnv("TMPDIR", temporary);
  await expect(freezeBot("ann.zip", home, {}).finally(vi.unstubAllEnvs)).rejects.toThrow(message);
  expect(readdirSync(temporary)).toEqual([]);
  expect(existsSync(join(home, "out.py"))).toBe(false);
});
