// The first release played these matches against a mock until its credit ran out, and kept these
// answers. Never make them anew: users hold caches like them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { requireGame } from "../../src/games/index.ts";
import { parseReplay } from "../../src/index.ts";
import { ergon, ROOT, scratch } from "../support/cli.ts";
import { MOCK_KEYS, mockProvider } from "../support/mock-provider.ts";

/** The answers' keys hold a made-up address, for which the mock stands in as a proxy. */
async function runAgain(game: string, ...more: string[]) {
  const file = join(ROOT, `test/models/fixtures/${game}-answers.v1.json`);
  const { args, turns, hash, files } = JSON.parse(readFileSync(file, "utf8"));
  const mock = await mockProvider(() => ({ error: "quota" }));
  const env = { ...MOCK_KEYS, HTTP_PROXY: mock.origin, NO_PROXY: "", no_proxy: "" };
  const replay = join(scratch(), "match.jsonl");
  const flags = ["--cache", scratch(files), "--json", "--replay", replay, ...more];
  const run = await ergon([...args, ...flags], { env });
  const { rulesVersion } = parseReplay(readFileSync(replay, "utf8")).header;
  return { result: run.json(), rulesVersion, requests: mock.requests, kept: { turns, hash } };
}

test.each(["duel", "salvage", "forage"])(
  "%s: the same command replays every kept turn, and goes on under the first prompt",
  async (game) => {
    const { result, requests, kept } = await runAgain(game);

    expect(result).toMatchObject(kept);
    expect(result.players[0].model.paid.tokens).toBe(0);
    expect(requests).toMatchObject([
      { turn: kept.turns, system: expect.stringContaining("your note") },
    ]);
    expect(Object.keys(requests[0].schema.properties)).toEqual(["reasoning", "orders", "note"]);
  },
);

test("another match with the same cache gets the newest rules and prompt", async () => {
  const { rulesVersion, requests } = await runAgain("forage", "--set", "match.maxTurns=9");

  expect(rulesVersion).toBe(requireGame("forage").rulesVersion);
  expect(requests[0].turn).toBe(0);
  expect(JSON.stringify(requests[0].body)).not.toMatch(/reasoning|"note"/);
});
