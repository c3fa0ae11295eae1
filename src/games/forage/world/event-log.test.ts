import { expect, test } from "vitest";
import { buildGame } from "../../../core/game.ts";
import { rulesOf } from "../engine/rules.ts";
import { VERSION_2 } from "../engine/versions.ts";

test("a turn keeps its first events, and counts the rest", () => {
  const [all, few] = [Infinity, 20].map((mostEvents) => {
    const world = buildGame(rulesOf({ ...VERSION_2, mostEvents })).create({
      seed: 1,
      config: { match: { ticksPerTurn: 99 } },
    });
    return { events: world.step([]).events, hash: world.hash() };
  });
  expect(few.events).toMatchObject([
    ...all.events.slice(0, 20),
    { type: "overflow", omitted: all.events.length - 20 },
  ]);
  expect(few.hash).toBe(all.hash);
});
