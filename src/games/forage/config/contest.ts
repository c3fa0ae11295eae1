import * as z from "zod";
import type { ForageConfig } from "../config.ts";
import type { Part } from "../engine/part.ts";

/** Keys that make a match fairer and shorter. They change nothing in a tick. */
export const contest: Part = {
  name: "contest",
  scenario: {
    matchKeys: {
      seating: z
        .enum(["fixed", "dealt"])
        .default("fixed")
        .describe("dealt lets the seed deal the starting places, so that no seat is favoured"),
      endsWhenDecided: z
        .boolean()
        .default(false)
        .describe("End the match as soon as its winner cannot change"),
    },
  },
  briefing: ({ match }: ForageConfig) =>
    match.endsWhenDecided
      ? ["The match ends early, without points for survivors, once its winner cannot change."]
      : [],
};
