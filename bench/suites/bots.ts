// What hosting costs, with bots that do nothing.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { closePlayers, duel, loadPlayers, playMatch, type Player } from "ergon-arena";
import { CLI, median, processMs, report } from "../measure.ts";

const LONG_MATCH_TURNS = 5000;
const PER_TURN = { atMost: 0.15 };

const BOTS = {
  "idle.ts": "export default () => ({});",
  "idle.py": `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print('{"type":"ready"}', flush=True)
    elif message["type"] == "turn":
        print(json.dumps({"turn": message["turn"], "orders": {}}), flush=True)
`,
};

/** The median of several matches, each from seating the players to their leaving. */
async function matchMs(players: Player[], maxTurns: number, matches: number): Promise<number> {
  const times: number[] = [];
  for (let seed = 0; seed < matches; seed++) {
    const start = performance.now();
    const { turns } = await playMatch({
      game: duel,
      players,
      seed,
      config: { time: { maxTurns } },
    });
    times.push(performance.now() - start);
    if (turns !== maxTurns) throw new Error(`The match ended after ${turns} turns.`);
  }
  return median(times);
}

async function measure(what: string, file: string, sandbox: boolean): Promise<void> {
  const players = await loadPlayers(duel, [file, file], { sandbox });
  try {
    const perTurnMs = (await matchMs(players, LONG_MATCH_TURNS, 5)) / LONG_MATCH_TURNS;
    report(`${what}, a turn`, perTurnMs, "ms", sandbox ? {} : PER_TURN);
    report(`${what}, a whole match of 40 turns`, await matchMs(players, 40, 21), "ms");
  } finally {
    await closePlayers(players);
  }
}

const folder = mkdtempSync(join(tmpdir(), "ergon-bench-"));
try {
  for (const [name, text] of Object.entries(BOTS)) writeFileSync(join(folder, name), text);
  for (const sandbox of [false, true]) {
    const where = sandbox ? "sandboxed " : "";
    await measure(`two ${where}scripts`, join(folder, "idle.ts"), sandbox);
    await measure(`two ${where}Python processes`, join(folder, "idle.py"), sandbox).catch(
      (error: unknown) => console.log(`  Not measured: ${(error as Error).message}`),
    );
  }
  const run = [CLI, "run", "duel", "./idle.ts", "./idle.ts"];
  report("ergon run with two scripts", processMs(run, 7, folder), "ms", { atMost: 500 });
  report("the same with --sandbox", processMs([...run, "--sandbox"], 7, folder), "ms");
} finally {
  rmSync(folder, { recursive: true });
}
