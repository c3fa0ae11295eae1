// The samples were written by the first release. Never make them anew: users hold files like them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { duel, forage, loadConfig, readReplay, salvage, verifyReplay } from "../../src/index.ts";
import { ROOT } from "../support/cli.ts";

const sample = (name) => join(ROOT, "test/promises/fixtures/v1", name);

test.each([
  ["duel.jsonl", { turns: 6, reason: "destroyed", winner: 0 }],
  ["forfeit.jsonl", { turns: 2, reason: "forfeit", winner: 1 }],
  ["salvage.jsonl.gz", { turns: 25, reason: "turn-limit", winner: 0 }],
  ["forage.jsonl", { turns: 4, reason: "turn-limit", winner: 0 }],
  ["simulation.jsonl", { turns: 4, reason: "tick-limit", winner: null }],
])("%s opens and verifies", async (name, result) => {
  const replay = await readReplay(sample(name));

  expect(replay.turns).toHaveLength(result.turns);
  expect(replay.footer.result).toMatchObject(result);
  expect(verifyReplay(replay).status).toBe("verified");
});

test.each(["duel.jsonl", "forfeit.jsonl", "forage.jsonl", "simulation.jsonl"])(
  "%s opens whole",
  async (name) => {
    const written = readFileSync(sample(name), "utf8").trim().split("\n").map(JSON.parse);

    const { header, turns, interruption, footer } = await readReplay(sample(name));

    const read = [header, ...turns, ...(interruption ? [{ interruption }] : []), footer];
    expect(read).toMatchObject(written);
  },
);

test.each([
  ["duel.yaml", duel, "duel.jsonl"],
  ["salvage.json", salvage, "salvage.jsonl.gz"],
  ["forage.yaml", forage, "forage.jsonl"],
])("%s gives the config that it gave when it was written", async (name, game, played) => {
  const { header } = await readReplay(sample(played));

  expect(await loadConfig(game.withRules(1), { file: sample(name) })).toMatchObject(header.config);
});
