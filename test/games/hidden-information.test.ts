// No kind of player may learn what a game's view hides. In sonar, that is where the rival is.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadGame, parseReplay, playMatch } from "../../src/index.ts";
import { ergon, ROOT, scratch } from "../support/cli.ts";

const SONAR = join(ROOT, "examples/sonar.ts");
const MATCH = ["--seed", "918273645", "--set", "turns=3", "--replay", "match.jsonl"];

const replayIn = (cwd) => parseReplay(readFileSync(join(cwd, "match.jsonl"), "utf8"));

/** The digits of each place to which the second player sailed. */
function secretsOf({ turns }) {
  const places = turns.flatMap(({ events }) => events.filter(({ player }) => player === 1));
  expect(places).toHaveLength(3);
  return [...places.map(({ x }) => x.toFixed(6).slice(0, 5)), "918273645"];
}

function expectKept(told, replay) {
  for (const secret of secretsOf(replay)) expect(told).not.toContain(secret);
}

test("a bot function sees the rival only after a ping, and hears only of its own course", async () => {
  const seen = [];
  const pinger = ({ state, events }) => {
    seen.push({ rival: state.submarines[1] !== null, sailors: events.map(({ player }) => player) });
    return { sail: 0.1, ping: state.turn === 1 };
  };
  const game = await loadGame(SONAR);

  await playMatch({ game, players: [pinger, "random"], seed: 1, config: { turns: 4 } });

  expect(seen.map(({ rival }) => rival)).toEqual([false, false, true, false]);
  expect(seen.map(({ sailors }) => sailors)).toEqual([[], [0], [0], [0]]);
});

test("a script learns nothing from its context or from simulate", async () => {
  const cwd = scratch({
    "bot.js": `export default (bot) => {
      bot.log(JSON.stringify([bot, bot.simulate(bot.state, [{}, { sail: 1 }])]));
      return {};
    };`,
  });

  await ergon(["run", SONAR, "./bot.js", "random", ...MATCH], { cwd });

  const replay = replayIn(cwd);
  const told = replay.turns.flatMap(({ reports }) => reports[0].log).join();
  expect(told).toContain('"submarines":[{');
  expectKept(told, replay);
});

test("a process learns nothing from any message, the last included", async () => {
  const cwd = scratch({
    "bot.cjs": `require("readline").createInterface(process.stdin).on("line", (line) => {
      require("fs").appendFileSync(process.argv[2], line + "\\n");
      const { type, turn } = JSON.parse(line);
      if (type === "start") console.log('{"type":"ready"}');
      if (type === "turn") console.log(JSON.stringify({ turn, orders: {} }));
    });`,
  });
  const bot = `cmd:node ${join(cwd, "bot.cjs")} ${join(cwd, "told")}`;

  await ergon(["run", SONAR, bot, "random", ...MATCH], { cwd });

  const told = readFileSync(join(cwd, "told"), "utf8");
  const { result } = JSON.parse(told.trim().split("\n").at(-1));
  expectKept(told, replayIn(cwd));
  expect(result.hash).toBeUndefined();
  expect(result.players.map(({ ledger }) => ledger !== undefined)).toEqual([true, false]);
  expect(result.players.map(({ rank }) => rank)).toEqual([1, 1]);
});

test("a model is shown only its view", async () => {
  const { stdout } = await ergon(["run", SONAR, "llm:openai/any", "random", "--dry-run"]);

  expect(stdout).toMatch(/"submarines":\[\{[^}]*\},null\]/);
});
