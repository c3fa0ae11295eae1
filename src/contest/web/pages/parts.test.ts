import { expect, test } from "vitest";
import { podium } from "./parts.ts";

test.each([
  [[1, 1, 1, 1], "4 teams share place 1"],
  [[1, 2, 2, 2, 5], "3 teams share place 2"],
  [[1, 1, 1, 4], undefined],
  [[1, 1], undefined],
])("a podium of the ranks %j says when it leaves out a tied team", (ranks, note) => {
  const page = String(podium(ranks.map((rank, i) => ({ rank, name: `t${i}`, rating: 0 }))));
  expect(/\d+ teams share place \d+/.exec(page)?.[0]).toBe(note);
});
