// What hosting costs, with bots that do nothing.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  closePlayers,
  duel,
  loadPlayers,
  playMatch,
  type Player,
  type ReplayLine,
} from "ergon-arena";
import { CLI, median, processMs, report } from "../measure.ts";

const STRETCHES = 41;
const STRETCH_TURNS = 500;
const PER_TURN = { atMost: 0.15 };

const PLAIN_PYTHON = `import dataclasses, json, random, sys, typing
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print(json.dumps({"type": "ready"}), flush=True)
    elif message["type"] == "turn":
        print(json.dumps({"turn": message["turn"], "orders": {"move": "forward"}}), flush=True)
`;

/** Each loses to the sniper in about five turns, so that the start of a match is most of its cost. */
const TOURNAMENTS = [
  { what: "a script", bot: "forward.js", pairs: { trusted: 400, sandboxed: 150 } },
  { what: "a Python bot", bot: "forward.py", pairs: { trusted: 100, sandboxed: 100 } },
  {
    what: "a numpy bot",
    bot: "arrays.py",
    pairs: { trusted: 100, sandboxed: 100 },
    needs: "numpy",
  },
];

const BOTS = {
  "forward.js": 'export default () => ({ move: "forward" });',
  "forward.py": PLAIN_PYTHON,
  "arrays.py": `import numpy\n${PLAIN_PYTHON}`,
  "idle.ts": "export default () => ({});",
  "sums.ts": `export default ({ log }) => {
  let sum = 0;
  for (let i = 0; i < 4e6; i++) sum += Math.sqrt(i) * (i & 7);
  log(sum);
};`,
  "endless.ts": "export default () => { for (let i = 0, sum = 0; ; i++) sum += Math.sqrt(i); };",
  "planner.py": `import json, sys, time
MOVES = "stop forward left right backward forward_left forward_right backward_left backward_right"
ROTATIONS = "none soft_left soft_right hard_left hard_right"
PLANS = [[{"move": m, "rotate": r}, {}] for m in MOVES.split() for r in ROTATIONS.split()]
def ask(message):
    print(json.dumps(message), flush=True)
    return json.loads(sys.stdin.readline())
sys.stdin.readline()
message = ask({"type": "ready"})
while message["type"] == "turn":
    start = time.perf_counter()
    assert len(ask({"type": "simulate", "id": 1, "orders": PLANS})["results"]) == 45
    ms = 1000 * (time.perf_counter() - start)
    message = ask({"turn": message["turn"], "orders": {}, "note": str(ms)})
`,
  "idle.py": `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print('{"type":"ready"}', flush=True)
    elif message["type"] == "turn":
        print(json.dumps({"turn": message["turn"], "orders": {}}), flush=True)
`,
};

/** The median of several whole matches, each from seating the players to their leaving. */
async function matchMs(players: Player[]): Promise<number> {
  const times: number[] = [];
  for (let seed = 0; seed < 15; seed++) {
    const start = performance.now();
    await playToTheEnd(players, 40);
    times.push(performance.now() - start);
  }
  return median(times);
}

/** The time of a turn, rules included, in each stretch of one long match. */
async function turnMs([first, second]: Player[]): Promise<number[]> {
  const marks: number[] = [];
  const timekeeper: Player = {
    ...first,
    join(seat) {
      const session = first.join(seat);
      const act = session.act.bind(session);
      session.act = (view) => {
        if (view.turn % STRETCH_TURNS === 0) marks.push(performance.now());
        return act(view);
      };
      return session;
    },
  };
  await playToTheEnd([timekeeper, second], STRETCHES * STRETCH_TURNS + 1);
  return perTurn(marks);
}

async function playToTheEnd(players: Player[], maxTurns: number): Promise<void> {
  const { turns } = await playMatch({
    game: duel,
    players,
    seed: 1,
    config: { time: { maxTurns } },
  });
  if (turns !== maxTurns) throw new Error(`The match ended after ${turns} turns.`);
}

async function measure(what: string, file: string, sandbox: boolean): Promise<void> {
  const players = await loadPlayers(duel, [file, file], { sandbox });
  try {
    const stretches = await turnMs(players);
    report(`${what}, a turn`, median(stretches), "ms", sandbox ? {} : PER_TURN);
    report("  in the best stretch", Math.min(...stretches), "ms");
    report("  a whole match of 40 turns", await matchMs(players), "ms");
  } finally {
    await closePlayers(players);
  }
}

/** The same exchange over bare pipes, with no clock and no checks: what the machine itself takes. */
async function bareTurnMs(file: string): Promise<number> {
  const world = duel.create({ seed: 1, config: { time: { maxTurns: STRETCHES * STRETCH_TURNS } } });
  const env = { ...process.env, PYTHONUNBUFFERED: "" };
  const bots = [0, 1].map(() => spawn("python3", [file], { env }));
  await Promise.all(bots.map((bot) => once(bot, "spawn")));
  const marks: number[] = [];
  for (let turn = 0; turn < STRETCHES * STRETCH_TURNS; turn++) {
    if (turn % STRETCH_TURNS === 0) marks.push(performance.now());
    for (const { stdin } of bots)
      stdin.write(`${JSON.stringify({ type: "turn", turn, state: world.snapshot() })}\n`);
    await Promise.all(bots.map(({ stdout }) => once(stdout, "data")));
    world.step([{}, {}]);
  }
  for (const { stdin } of bots) stdin.end();
  return median(perTurn(marks));
}

function perTurn(marks: readonly number[]): number[] {
  return marks.slice(1).map((mark, i) => (mark - marks[i]) / STRETCH_TURNS);
}

/** How long a script takes over one turn, or to use up its budget. */
async function thinkingMs(file: string, sandbox: boolean): Promise<number> {
  const players = await loadPlayers(duel, [file, "idle"], { sandbox });
  const marks: number[] = [];
  const record = (): void => void marks.push(performance.now());
  await playMatch({ game: duel, players, seed: 1, config: { time: { maxTurns: 1 } }, record });
  await closePlayers(players);
  return marks[1] - marks[0];
}

/** By the bot's own watch, from writing the request to having parsed the answer, over a first match. */
async function measureSimulate(file: string): Promise<void> {
  const players = await loadPlayers(duel, [file, "idle"]);
  const times: number[] = [];
  const record = (line: ReplayLine): void => {
    if ("turn" in line) times.push(Number(line.reports?.[0].note));
  };
  await playMatch({ game: duel, players, seed: 1, record });
  await closePlayers(players);
  report("45 duel alternatives, simulated from Python", median(times), "ms", { atMost: 5 });
  report("  the first time, which is not charged", times[0], "ms");
}

/** By the wall time of the whole command, with Ergon's own start. */
function measureTournaments({ what, bot, pairs, needs }: (typeof TOURNAMENTS)[number]): void {
  if (needs && spawnSync("python3", ["-c", `import ${needs}`]).status !== 0)
    throw new Error(`python3 has no ${needs}.`);
  for (const [where, count] of Object.entries(pairs)) {
    const trust = where === "trusted" ? ["--trust"] : [];
    const command = `tournament duel ./${bot} sniper --pairs ${count} --seed 1`.split(" ");
    const seconds = processMs([CLI, ...command, ...trust], 1, folder) / 1000;
    report(`a tournament of ${what}, ${where}`, (2 * count) / seconds, "matches a second");
  }
}

function notMeasured(error: unknown): void {
  console.log(`  Not measured: ${(error as Error).message}`);
}

const folder = mkdtempSync(join(tmpdir(), "ergon-bench-"));
try {
  for (const [name, text] of Object.entries(BOTS)) writeFileSync(join(folder, name), text);
  for (const tournament of TOURNAMENTS) {
    try {
      measureTournaments(tournament);
    } catch (error) {
      notMeasured(error);
    }
  }
  for (const sandbox of [false, true]) {
    const where = sandbox ? "sandboxed " : "";
    await measure(`two ${where}scripts`, join(folder, "idle.ts"), sandbox);
    await measure(`two ${where}Python processes`, join(folder, "idle.py"), sandbox).catch(
      notMeasured,
    );
  }
  await bareTurnMs(join(folder, "idle.py")).then(
    (ms) => report("two Python processes on bare pipes, a turn", ms, "ms"),
    notMeasured,
  );
  await measureSimulate(join(folder, "planner.py")).catch(notMeasured);
  const sums = join(folder, "sums.ts");
  const slowdown = (await thinkingMs(sums, true)) / (await thinkingMs(sums, false));
  report("arithmetic in the sandbox, against outside it", slowdown, "times as long");
  report("the default --compute lasts", await thinkingMs(join(folder, "endless.ts"), true), "ms");
  const run = [CLI, "run", "duel", "./idle.ts", "./idle.ts"];
  report("ergon run with two scripts", processMs(run, 7, folder), "ms", { atMost: 500 });
  report("  of which Node's own start", processMs(["-e", ""], 7), "ms");
  report("the same with --sandbox", processMs([...run, "--sandbox"], 7, folder), "ms");
} finally {
  rmSync(folder, { recursive: true });
}
