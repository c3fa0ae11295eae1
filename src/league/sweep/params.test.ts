import { expect, test } from "vitest";
import { requireGame } from "../../games/index.ts";
import { paramAxesOf } from "./params.ts";

test.each(["Sniper", "big=llm:openai/m", "replay:match.jsonl"])(
  "params.name passes over %s, for the first bot of your own",
  (other) => {
    const axes = [{ key: "params.caution", values: [0, 1] }];

    const found = paramAxesOf(requireGame("duel"), axes, [other, "./bot.ts"]);

    expect(found.get("params.caution")).toEqual({ player: 1, name: "caution" });
  },
);
