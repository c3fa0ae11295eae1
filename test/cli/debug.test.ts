import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseReplay } from "../../src/index.ts";
import { ergon, ROOT, scratch } from "../support/cli.ts";

/** It depends on its memory, its luck, the state and the events, so any slip in those shows. */
const botThat = (extra = "") => `let heard = 0;
export default ({ state, events, random, log, player }) => {
  heard += events.length + state.ships[player].x;
  log("turn " + state.turn);
  ${extra}
  return { move: (random() + heard) % 1 < 0.5 ? "left" : "right" };
};`;

const BOTS = {
  "bot.js": botThat(),
  "changed.js": botThat('if (state.turn === 2) return random(), { move: "stop" };'),
  "broken.js": botThat('if (state.turn === 3) throw new Error("lost");'),
  "slow.js": botThat("for (const end = Date.now() + 60; Date.now() < end; );"),
};

async function recorded(bot: string, ...flags: string[]) {
  const cwd = scratch(BOTS);
  const match = ["--seed", "5", "--set", "time.maxTurns=5", "--replay", "match.jsonl", ...flags];
  await ergon(["run", "duel", "bomber", bot, ...match], { cwd });
  const replay = (name = "match.jsonl") => parseReplay(readFileSync(join(cwd, name), "utf8"));
  const run = (...words: string[]) => ergon(words, { cwd });
  const debug = (...words: string[]) => run("debug", "match.jsonl", "--seat", "1", ...words);
  return { run, debug, replay };
}

test("debug names the turns in which a changed bot differs, with its logs", async () => {
  const { debug, replay } = await recorded("./bot.js");

  const { turns, proved } = (await debug("./changed.js", "--json")).json();

  expect(turns.map(({ same }) => same)).toEqual([true, true, false, true, true]);
  expect(turns[2]).toMatchObject({
    turn: 2,
    recorded: replay().turns[2].orders[1],
    orders: { move: "stop" },
    log: ["turn 2"],
  });
  expect(proved).toBe(false);
  expect((await debug("./changed.js")).stdout).toContain("1 of 5 turns, first in turn 2");
  expect((await debug("./bot.js", "--turn", "4", "--json")).json().turns).toMatchObject([
    { turn: 4, same: true, log: ["turn 4"] },
  ]);
});

test("only the very bot, with its work counted, is proved to have chosen the orders", async () => {
  const { debug } = await recorded("./bot.js", "--sandbox");
  const proofOf = async (...words) => (await debug(...words, "--json")).json().proved;

  expect(await proofOf("./bot.js", "--sandbox")).toBe(true);
  expect(await proofOf("./bot.js")).toBe(false);
  expect(await proofOf("./changed.js", "--sandbox")).toBe(false);
});

test("the turn of a crash is shown again, and no clock runs", async () => {
  const { debug } = await recorded("./broken.js");
  const crash = (await debug("./broken.js", "--json")).json().turns.at(-1);
  expect(crash).toMatchObject({ turn: 3, recorded: null, forfeit: { cause: "crash" } });

  const late = await recorded("./slow.js", "--turn-ms", "1", "--bank-ms", "0");
  const { turns } = (await late.debug("./slow.js", "--json")).json();
  expect(turns).toMatchObject([{ turn: 0, recorded: null, orders: { move: expect.any(String) } }]);
});

test("a seat or a turn that the replay lacks is refused", async () => {
  const { run, debug } = await recorded("./bot.js");

  expect(await run("debug", "match.jsonl", "sniper", "--seat", "2")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Choose from 0 (bomber), 1 (bot)"),
  });
  expect((await debug("sniper", "--turn", "5")).stderr).toContain("turns 0 to 4");
});

test("a bot is shown only its view of a game with hidden information", async () => {
  const cwd = scratch({
    "bot.js": "export default (bot) => (bot.log(bot.state.submarines[1]), {});",
  });
  const sonar = join(ROOT, "examples/sonar.ts");
  await ergon(["run", sonar, "idle", "random", "--replay", "m.jsonl"], { cwd });

  const words = ["debug", "m.jsonl", "./bot.js", "--seat", "0", "--game", sonar, "--json"];
  const { turns } = (await ergon(words, { cwd })).json();

  expect(new Set(turns.flatMap(({ log }) => log))).toEqual(new Set(["null"]));
});

test("a match plays on from a turn, with a bot that remembers the turns before", async () => {
  const { run, replay } = await recorded("./bot.js");
  const ordersIn = (name?: string) => replay(name).turns.map(({ orders }) => orders[1]);
  const playOn = (turn: string) =>
    run(
      "run",
      "duel",
      "bomber",
      "./changed.js",
      "--from",
      "match.jsonl",
      "--turn",
      turn,
      "--replay",
      "on.jsonl",
    );

  await playOn("3");
  expect(replay("on.jsonl").footer.result.hash).toBe(replay().footer.result.hash);

  await playOn("2");
  expect(ordersIn("on.jsonl").slice(0, 3)).toEqual([...ordersIn().slice(0, 2), { move: "stop" }]);
  expect((await run("verify", "on.jsonl")).code).toBe(0);
  expect((await playOn("6")).stderr).toContain("has 5 turns");
});

test("a replay's orders are an opponent, in a match and in a league", async () => {
  const { run, replay } = await recorded("./bot.js");
  const again = ["--seed", "5", "--set", "time.maxTurns=5", "--json"];

  const both = await run("run", "duel", "replay:match.jsonl", "replay:match.jsonl", ...again);
  await run("run", "duel", "replay:match.jsonl,seat=1", "idle", ...again, "--replay", "b.jsonl");
  const cup = await run("tournament", "duel", "replay:match.jsonl,seat=1", "idle", "--pairs", "1");

  expect(both.json().hash).toBe(replay().footer.result.hash);
  expect(replay("b.jsonl").turns.map(({ orders }) => orders[0])).toEqual(
    replay().turns.map(({ orders }) => orders[1]),
  );
  expect(cup.code).toBe(0);
  expect((await run("run", "salvage", "replay:match.jsonl", "idle")).stderr).toContain(
    "is a match of duel, not of salvage",
  );
});

test("debug says when an upgrade may be why a script's hash is not the replay's", async () => {
  const cwd = join(ROOT, "test/league/fixtures/own-code-v1");
  const words = "debug replays/1-0-rover-vs-chaser.jsonl.gz ./rover.ts --seat 0 --game ./beacon.ts";

  const { stdout } = await ergon(words.split(" "), { cwd });

  expect(stdout).toMatch(/gives the same orders[^]*Ergon 0\.1\.0 made this replay/);
});

test("no match plays on from turns that were edited", async () => {
  const [header, first, ...rest] = readFileSync(
    join(ROOT, "test/promises/fixtures/v1/duel.jsonl"),
    "utf8",
  ).split("\n");
  const edited = JSON.stringify({ ...JSON.parse(first), orders: [{ move: "backward" }, {}] });
  const cwd = scratch({ "a.jsonl": [header, edited, ...rest].join("\n") });
  const from = (turn) =>
    ergon(`run duel idle idle --from a.jsonl --turn ${turn}`.split(" "), { cwd });

  expect(await from(1)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("turn 0 differs"),
  });
  expect((await from(0)).code).toBe(0);
});
