import { expect, test } from "vitest";
import { ergon, scratch } from "../support/cli.ts";

test.each([[["settler"]], [["settler", "idle"]], [["settler", "idle", "random", "idle"]]])(
  "%j play a match whose replay verifies",
  async (players) => {
    const cwd = scratch();
    const flags = ["--seed", "1", "--set", "match.maxTurns=20", "--replay", "m.jsonl", "--json"];
    const result = (await ergon(["run", "forage", ...players, ...flags], { cwd })).json();
    expect(result).toMatchObject({ status: "finished", turns: 20, winner: 0 });
    expect((await ergon(["verify", "m.jsonl"], { cwd })).code).toBe(0);
  },
);

test("a fifth player is refused", async () => {
  const { code, stderr } = await ergon(["run", "forage", ...Array(5).fill("idle")]);
  expect([code, stderr]).toEqual([2, "forage takes 1 to 4 players, not 5.\n"]);
});
