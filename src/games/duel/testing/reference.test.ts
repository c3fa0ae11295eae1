import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectClose } from "../../../../test/support/close.ts";
import { duel } from "../game.ts";

const turns = readFileSync(new URL("../fixtures/ai-arena-turns.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test("all 200 turns recorded from AI Arena are there", () => {
  expect(turns).toHaveLength(200);
});

test.each(turns)("$name matches AI Arena to 1e-6", ({ config, before, orders, after }) => {
  const world = duel.restore(before, { seed: 1, config });
  world.step(orders);
  expectClose(world.snapshot(), after);
});
