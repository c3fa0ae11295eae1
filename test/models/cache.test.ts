import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../support/cli.ts";
import { answer, mockProvider } from "../support/mock-provider.ts";
import { optionsFor, play } from "./play.test-kit.ts";

const MODEL = "llm:openai/m,price.input=500,price.output=2500";
const MOVES = ["forward", "left", "right", "backward", "stop"];

/** Like a real model, it does not answer the same question the same way twice. */
const fickle = () =>
  mockProvider(({ index }) => (index === 1 ? "Hm." : answer({ move: MOVES[index % 5] })));

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".json"))
    .map((name) => join(folder, name));

test("a match played again is the same, retries and all, and counts against no limit", async () => {
  const [mock, cache] = [await fickle(), scratch()];
  const first = await play([MODEL, "random"], optionsFor(mock, { cache }), { turns: 3 });

  const options = optionsFor(mock, { cache, maxCost: 0, maxTokens: 0 });
  const again = await play([MODEL, "random"], options, { turns: 3 });

  expect(mock.requests).toHaveLength(4);
  expect(again.result.hash).toBe(first.result.hash);
  expect(first.usage).toMatchObject({ cost: 0.4, reused: 0, paid: { tokens: 480, cost: 0.4 } });
  expect(again.usage).toEqual({ ...first.usage, reused: 4, paid: { tokens: 0, cost: 0 } });
});

test("an answer is reused only for the same address, model, settings, seed and prompt", async () => {
  const [mock, other, cache] = [await mockProvider(), await mockProvider(), scratch()];
  const isReused = async (player: string, setting = {}) => {
    const config = { time: { maxTurns: 1 } };
    const played = await play([player, "idle"], optionsFor(mock, { cache }), {
      config,
      ...setting,
    });
    return played.usage.reused === 1;
  };
  await isReused(MODEL);

  expect(await isReused("renamed=llm:openai/m,timeoutSeconds=99")).toBe(true);
  expect(await isReused("llm:openai/n")).toBe(false);
  expect(await isReused(`${MODEL},baseUrl=${other.url}`)).toBe(false);
  expect(await isReused(`${MODEL},temperature=1`)).toBe(false);
  expect(await isReused(`${MODEL},instructions=Go.`)).toBe(false);
  expect(await isReused(MODEL, { seed: 8 })).toBe(false);
  expect(await isReused(MODEL, { config: { time: { maxTurns: 1 }, ship: { speed: 4 } } })).toBe(
    false,
  );
});

test("two matches that ask the same at the same time pay once, and hear the same", async () => {
  const mock = await fickle();
  const options = optionsFor(mock, { cache: scratch() });

  const matches = await Promise.all(["idle", "random"].map((bot) => play([MODEL, bot], options)));

  expect(mock.requests).toHaveLength(1);
  expect(matches.map(({ usage }) => usage.reused).sort()).toEqual([0, 1]);
});

test.each([
  ["cut short", (text: string) => text.slice(0, 40)],
  ["empty", () => ""],
  ["changed", (text: string) => text.replace("Holding", "Folding")],
  ["of a later format", (text: string) => text.replace('"format":1', '"format":2')],
])("an entry that is %s is a miss, and is replaced", async (_, damage) => {
  const [mock, cache] = [await mockProvider(), scratch()];
  const playOnce = () => play([MODEL, "idle"], optionsFor(mock, { cache }));
  await playOnce();
  const [file] = filesIn(cache);
  writeFileSync(file, damage(readFileSync(file, "utf8")));

  await playOnce();
  await playOnce();

  expect(mock.requests).toHaveLength(2);
});

test("a folder that cannot be made is refused before anything is paid for", async () => {
  const mock = await mockProvider();
  const cache = join(scratch({ taken: "" }), "taken");

  await expect(play([MODEL, "idle"], optionsFor(mock, { cache }))).rejects.toThrow(/cannot write/);
  expect(mock.requests).toEqual([]);
});

test("a disk that fails later loses no answer", async () => {
  const cache = join(scratch(), "answers");
  const mock = await mockProvider(() => {
    rmSync(cache, { recursive: true });
    writeFileSync(cache, "");
    return answer();
  });
  const notices: string[] = [];
  const options = optionsFor(mock, { cache, onNotice: (notice) => notices.push(notice) });

  const { result } = await play([MODEL, "idle"], options, { turns: 2 });

  expect(result.status).toBe("finished");
  expect(notices).toEqual([expect.stringContaining("answers cannot be kept")]);
});
