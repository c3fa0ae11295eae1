import { execFileSync } from "node:child_process";
import { openSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exportTranscripts, parseReplay, transcriptOf } from "../../src/index.ts";
import { CLI, ergon, ROOT, scratch } from "../support/cli.ts";
import { answer, mockProvider } from "../support/mock-provider.ts";
import { optionsFor, play } from "./play.test-kit.ts";

const SAMPLE = readFileSync(join(ROOT, "test/models/fixtures/models.v1.jsonl"), "utf8");
const rowsIn = (file: string) =>
  readFileSync(file, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("each call is a row that stands alone, and only the answer that was played has orders", async () => {
  const orders = { move: "warp", weapon: "torpedo" };
  const mock = await mockProvider(({ index }) => (index ? answer(orders, "Why.", "Next.") : "Hm."));
  const { replay, result } = await play(["llm:openai/m", "idle"], optionsFor(mock));

  const rows = transcriptOf(replay, "m.jsonl");

  const both = { match: "m.jsonl", seat: 0, turn: 0, opponents: ["idle"], usage: { input: 100 } };
  const outcome = ["win", "loss", "draw"][result.winner ?? 2];
  expect(rows).toMatchObject([
    { ...both, call: 0, answer: "Hm.", unusable: "no-orders", orders: null, rejections: [] },
    { ...both, call: 1, unusable: null, orders, explanation: "Why.", plan: "Next.", outcome },
  ]);
  expect(rows[1].rejections).toEqual([expect.stringMatching(/^move: /)]);
  expect(rows).toMatchObject(mock.requests.map(({ system, prompt }) => ({ system, prompt })));
});

test("a folder is exported again into itself, and still verifies", async () => {
  const cwd = scratch({ "all/a.jsonl": SAMPLE, "all/more/b.jsonl": SAMPLE });
  const args = ["export", "all", "--transcripts", "all/calls.jsonl", "--json"];

  await ergon(args, { cwd });
  const again = await ergon(args, { cwd });

  const rows = rowsIn(join(cwd, "all/calls.jsonl"));
  const { players } = JSON.parse(SAMPLE.trimEnd().split("\n").at(-1)!).result;
  const calls = 2 * (players[0].model.calls + players[1].model.calls);
  expect(again.json()).toEqual({ file: "all/calls.jsonl", matches: 2, calls });
  expect([...new Set(rows.map(({ match }) => match))]).toEqual(["a.jsonl", "more/b.jsonl"]);
  expect(new Set(rows.map((row) => Object.keys(row).join())).size).toBe(1);
  expect((await ergon(["verify", "all"], { cwd })).code).toBe(0);
});

test("a link is written through, and a stdout that is a file is added to", async () => {
  const cwd = scratch({ "a.jsonl": SAMPLE, "calls.jsonl": "", log: "first\n" });
  symlinkSync("calls.jsonl", join(cwd, "link.jsonl"));

  await exportTranscripts(join(cwd, "a.jsonl"), join(cwd, "link.jsonl"));
  execFileSync(process.execPath, [CLI, "export", "a.jsonl", "--transcripts", "/dev/fd/1"], {
    cwd,
    stdio: ["ignore", openSync(join(cwd, "log"), "a"), "ignore"],
  });

  const [rows, log] = ["calls.jsonl", "log"].map((name) => readFileSync(join(cwd, name), "utf8"));
  expect(rows).toContain('"match":"a.jsonl"');
  expect(log).toBe(`first\n${rows}`);
});

test("a model that joins in a later turn has its system prompt and settings in each row", () => {
  const replay = parseReplay(SAMPLE);
  const [{ system, settings }] = transcriptOf(replay, "a");
  replay.turns.unshift({ ...replay.turns[0], reports: undefined });

  expect(system).not.toBe("");
  expect(transcriptOf(replay, "a")[0]).toMatchObject({ system, settings });
});

test("half a character and a huge integer, which pandas refuses, are not written", async () => {
  const said = '{"explanation": "\\ud83d", "orders": {"move": 100000000000000000000}}';
  const { text } = await play(["llm:openai/m", "idle"], optionsFor(await mockProvider(() => said)));
  const folder = scratch({ "a.jsonl": `${text}\n` });

  const { file } = await exportTranscripts(folder, join(folder, "calls.jsonl"));

  expect(rowsIn(file)).toMatchObject([
    { explanation: "\ufffd", orders: { move: "100000000000000000000" } },
  ]);
});

test.each([
  ["a.jsonl", "a.jsonl", /would replace the replay/],
  ["missing.jsonl", "calls.jsonl", /no such file/],
  [".", "calls.jsonl", /broken\.jsonl/],
])("%s to %s is refused, and nothing is lost or left", async (source, file, message) => {
  const folder = scratch({ "a.jsonl": SAMPLE, "broken.jsonl": "{}\n" });

  await expect(exportTranscripts(join(folder, source), join(folder, file))).rejects.toThrow(
    message,
  );
  expect(readdirSync(folder)).toEqual(["a.jsonl", "broken.jsonl"]);
  expect(readFileSync(join(folder, "a.jsonl"), "utf8")).toBe(SAMPLE);
});
