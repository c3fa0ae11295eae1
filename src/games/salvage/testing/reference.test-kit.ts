import { readFileSync } from "node:fs";

/** Turns recorded from the engine of MechMania IV: The Vinyl Frontier. */
export const RECORDED_TURNS = readFileSync(
  new URL("../fixtures/mechmania-turns.jsonl", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
