import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { duel, type Overrides } from "ergon-arena";
import type { DuelConfig, DuelState } from "ergon-arena/duel";
import { bestWithin, CLI, median, processMs, report, reportMatchRate, timeMs } from "../measure.ts";

interface RecordedTurn {
  config: Overrides<DuelConfig>;
  before: DuelState;
  orders: unknown[];
}

const turns = readFileSync(
  new URL("../../src/games/duel/fixtures/ai-arena-turns.jsonl", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as RecordedTurn);

function microsPerTurn(): number {
  const worlds = turns.map(({ before, config }) => duel.restore(before, { seed: 1, config }));
  return (
    (1000 * timeMs(() => worlds.map((world, i) => world.step(turns[i].orders)))) / turns.length
  );
}

report("a recorded turn of 150 sub-steps", bestWithin(2000, microsPerTurn), "µs");
await reportMatchRate(duel, ["charger", "sniper"], 5000);

const run = [
  CLI,
  "run",
  "duel",
  "charger",
  "sniper",
  "--replay",
  join(tmpdir(), "ergon-bench.jsonl"),
];
// By turns, because a shared machine's speed drifts from second to second.
const starts = Array.from({ length: 31 }, () => [processMs(["-e", "0"], 1), processMs(run, 1)]);
const [nodeMs, runMs] = [0, 1].map((which) => median(starts.map((pair) => pair[which])));
report("node -e 0", nodeMs, "ms");
report("ergon run duel charger sniper", runMs, "ms", {
  atMost: Math.max(200, Math.round(3 * nodeMs)),
});
