import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  duel,
  forage,
  salvage,
  loadGame,
  playMatch,
  readReplay,
  verifyReplay,
} from "../../src/index.ts";
import { deepFreeze } from "../../src/core/data.ts";
import { ergon, ROOT, scratch } from "../support/cli.ts";
import { open, playEpisode, SONAR } from "./support.ts";

const STAND = [0, 0, 0];
const SHORT = { time: { maxTurns: 3 } };
const WANDERER = `export default ({ random, log, state }) => {
  log("turn", state.turn);
  return { move: random() < 0.5 ? "forward" : "left" };
};`;

async function saved(environment, episode?) {
  const path = join(scratch(), "episode.jsonl");
  const result = await environment.saveReplay(path, episode);
  const replay = await readReplay(path);
  expect(verifyReplay(replay, environment.game).status).toBe("verified");
  return { path, result, replay };
}

describe("an episode is the match that ergon run plays", () => {
  test.each(["sniper", "random", "./wanderer.ts"])("against %s", async (written) => {
    const cwd = scratch({ "wanderer.ts": WANDERER });
    const opponent = written.startsWith(".") ? join(cwd, written) : written;
    const options = { seats: [1], opponents: [opponent], preset: "short", set: ["ship.speed=4"] };
    const environment = await open({ game: "duel", ...options });
    const { end } = await playEpisode(environment, 2 ** 52 + 7);
    const { path, result } = await saved(environment);
    const flags = ["--seed", String(end.seed), "--preset", "short", "--set", "ship.speed=4"];
    const run = await ergon(["run", "duel", opponent, `replay:${path}`, ...flags, "--json"]);
    const { hash, turns, winner, reason, players } = run.json();
    expect(result.hash).toBe(hash);
    expect(end).toMatchObject({ turns, winner, reason, scores: players.map(({ score }) => score) });
  });

  test("in a game of your own, where a learner sees only its view", async () => {
    const environment = await open({ game: SONAR, seats: [0], opponents: ["idle"] });
    const { observations } = await environment.reset(5);
    expect([...observations.subarray(2)]).toEqual([0, 0]);
    const pinged = await environment.step([1, 1]);
    const [own, rival] = (await loadGame(SONAR)).create({ seed: 5 }).snapshot().submarines;
    expect([...pinged.observations.subarray(2)]).toEqual([1, Math.fround((rival.x - own.x) / 10)]);
  });

  test.each([duel, salvage, forage])(
    "since $name's bots leave their view as it is",
    async (game) => {
      for (const name of game.botNames) {
        const bot = game.makeBot(name);
        const stop = new AbortController();
        const { players } = await playMatch({
          ...{ game, seed: 1, preset: "short", signal: stop.signal },
          players: [(context) => bot({ ...context, state: deepFreeze(context.state) }), "random"],
          onTurn: ({ turn }) => turn === 5 && stop.abort(),
        });
        expect(players[0].forfeit).toBeNull();
      }
    },
  );
});

test("an episode depends on its seed, and not on its world or its neighbours", async () => {
  const options = { game: "duel", opponents: ["random", "sniper", "bomber"] };
  const { steps, actions } = await playEpisode(await open(options), 12);
  const three = await open({ ...options, worlds: 3, autoreset: "next-step" });
  const last = ({ observations }) => observations.slice((2 * observations.length) / 3);
  expect(last(await three.reset(10))).toEqual(steps[0].observations);
  for (const [turn, action] of actions.entries()) {
    const step = await three.step([...STAND, ...STAND, ...action]);
    expect(last(step)).toEqual(steps[turn + 1].observations);
    expect(step.rewards[2]).toBe(steps[turn + 1].rewards[0]);
  }
});

test("seats are drawn evenly, and opponents by their weights", async () => {
  const opponents = [{ player: "sniper", weight: 3 }, "idle", { player: "bomber", weight: 0 }];
  const { started } = await (await open({ game: "duel", worlds: 1000, opponents })).reset(0);
  const share = (holds) => started.filter(holds).length / 1000;
  expect(share(({ seats }) => seats[0] === 0)).toBeCloseTo(0.5, 1);
  expect(share(({ players }) => players.includes("sniper"))).toBeCloseTo(0.75, 1);
  expect(share(({ players }) => players.includes("bomber"))).toBe(0);
});

test("duel's return is the outcome plus the shield lead, and sums to zero in self-play", async () => {
  const { end } = await playEpisode(await open({ game: "duel", opponents: ["charger"] }), 3);
  const [seat] = end.seats;
  expect(end).toMatchObject({ outcomes: [-1], winner: 1 - seat, terminated: true });
  expect(end.returns[0]).toBeCloseTo(-1 + (end.scores[seat] - end.scores[1 - seat]) / 100, 9);
  const both = await open({ game: "duel", seats: "all", config: { arena: { spawnDistance: 20 } } });
  const { end: shared } = await playEpisode(both, 3);
  expect(shared.players).toEqual(["learner", "learner-2"]);
  expect(shared.returns[0]).not.toBe(0);
  expect(shared.returns[0] + shared.returns[1]).toBeCloseTo(0, 9);
});

describe("at the end of an episode", () => {
  async function lastStep(options) {
    const environment = await open({
      game: "duel",
      config: SHORT,
      opponents: ["idle"],
      ...options,
    });
    const { steps } = await playEpisode(environment, 1, () => [1, 0, 0]);
    return { environment, step: steps.at(-1) };
  }

  test("the rules' own limit terminates it, and maxTurns truncates it", async () => {
    const { step } = await lastStep({ maxTurns: 3 });
    expect([...step.terminated, ...step.truncated]).toEqual([1, 0]);
    const { step: cut, environment } = await lastStep({ maxTurns: 2 });
    expect([...cut.terminated, ...cut.truncated]).toEqual([0, 1]);
    expect(cut.ended[0]).toMatchObject({ turns: 2, reason: "max-turns", outcomes: [0] });
    expect((await saved(environment)).result).toMatchObject({ status: "stopped", turns: 2 });
  });

  test("a world without autoreset refuses to step", async () => {
    const { environment } = await lastStep({});
    await expect(environment.step(STAND)).rejects.toThrow("world 0 has ended. Reset it first.");
  });

  test("both kinds of autoreset go on to the same episode", async () => {
    const late = await lastStep({ autoreset: "next-step" });
    const { step } = await lastStep({ autoreset: "same-step" });
    const next = await late.environment.step([99, 99, 99]);
    expect(step.finalObservations).toEqual(late.step.observations);
    expect(step.observations).toEqual(next.observations);
    expect(step.started).toEqual(next.started);
    expect(next.started[0].seed).toBeGreaterThan(2 ** 32);
    expect([...next.rewards, ...next.terminated]).toEqual([0, 0]);
  });

  test("an opponent's crash truncates it, and earns nothing", async () => {
    const crasher = "export default ({ state }) => (state.turn < 1 ? {} : state.no.such);";
    const opponents = [join(scratch({ "crasher.js": crasher }), "crasher.js")];
    const { step, environment } = await lastStep({ opponents, seats: [0] });
    expect([...step.rewards, ...step.terminated, ...step.truncated]).toEqual([0, 0, 1]);
    const [{ reason, outcomes, forfeits }] = step.ended;
    expect([reason, outcomes]).toEqual(["forfeit", [0]]);
    expect(forfeits).toEqual([
      { player: 1, turn: 1, cause: "crash", detail: expect.stringContaining("such") },
    ]);
    expect((await saved(environment)).result.players[1].forfeit.detail).toBe(forfeits[0].detail);
  });
});

test("forage seats four tribes, and a rival who forfeits counts for no outcome", async () => {
  const crasher = join(
    scratch({ "crasher.js": "throw 1; export default () => ({});" }),
    "crasher.js",
  );
  const options = { players: 4, seats: [3, 1], opponents: [crasher], preset: "short" };
  const environment = await open({ game: "forage", ...options });
  const { end } = await playEpisode(environment, 1);
  const lead = Math.sign(end.scores[3] - end.scores[1]);
  expect(end.players).toEqual(["crasher", "learner", "crasher-2", "learner-2"]);
  expect(end).toMatchObject({ terminated: true, outcomes: [lead, -lead] });
  expect(end.forfeits.map(({ player, turn }) => [player, turn])).toEqual([
    [0, 0],
    [2, 0],
  ]);
  expect((await saved(environment)).result.players.map(({ score }) => score)).toEqual(end.scores);
});

test("a world that waits keeps its observation", async () => {
  const environment = await open({ game: "duel", worlds: 2 });
  const { observations: first } = await environment.reset([4, 4]);
  const { observations } = await environment.step([-1, -1, -1, 1, 0, 0], { commands: [0, 1] });
  const half = first.length / 2;
  expect(observations.slice(0, half)).toEqual(first.slice(0, half));
  expect(observations.slice(half)).not.toEqual(first.slice(half));
});

test("a replay is the same from a world's record as from a seed and actions", async () => {
  const environment = await open({ game: "duel", opponents: ["bomber"], preset: "short" });
  const { actions } = await playEpisode(environment, 9);
  const { path, replay } = await saved(environment);
  const afresh = await saved(environment, { seed: 9, actions });
  expect(readFileSync(afresh.path, "utf8")).toBe(readFileSync(path, "utf8"));
  expect(replay.header.preset).toBe("short");
  await expect(saved(environment, { seed: 9, actions: [...actions, STAND] })).rejects.toThrow(
    `ends after ${actions.length} steps`,
  );
  await environment.reset(1);
  await environment.step(STAND);
  expect((await saved(environment, { current: true })).result).toMatchObject({ seed: 1, turns: 1 });
});

test.each([
  [{ game: "dual" }, 'Did you mean "duel"?'],
  [{ oponents: [] }, "oponents"],
  [{ opponents: ["snipr"] }, 'Did you mean "sniper"?'],
  [{ opponents: [{ player: "idle", weight: 0 }] }, "weight above 0"],
  [{ opponents: ["human"] }, "A human can play only"],
  [{ opponents: ["idle"], seats: "all" }, "none for an opponent"],
  [{ seats: [2] }, "There is no seat 2"],
  [{ seats: [1, 1] }, "Seat 1 is given twice"],
  [{ players: 3 }, "duel takes 2 players, not 3"],
  [{ worlds: 1e9 }, "worlds must be at most 65536"],
  [{ encoding: 7 }, "no version 7 of its encoding"],
  [{ config: { ship: { sped: 1 } } }, "ship.sped"],
  [{ game: join(ROOT, "examples/beacon.ts") }, "beacon has no encoding"],
])("%j is refused", async (options, message) => {
  await expect(open({ game: "duel", ...options })).rejects.toThrow(message);
});

test("a step that is refused changes no world", async () => {
  const [environment, twin] = await Promise.all(
    [0, 1].map(() => open({ game: "duel", worlds: 2 })),
  );
  const both = [...STAND, ...STAND];
  await expect(environment.step(both)).rejects.toThrow("World 0 has no episode");
  await Promise.all([environment.reset(1), twin.reset(1)]);
  for (const [step, message] of [
    [
      () => environment.step([...STAND, 0, 5, 0]),
      "world 1, the action's rotate must be a whole number from 0 to 4, not 5",
    ],
    [() => environment.step([...STAND, 0.5, 0, 0]), "not 0.5"],
    [() => environment.step(STAND), "a list of 6"],
    [() => environment.step(both, { commands: [1, 3] }), "not 3"],
    [() => environment.reset([1, 1.5]), "A seed is a whole number"],
    [() => environment.reset(-1), "A seed is a whole number"],
    [() => environment.saveReplay("unused.jsonl", 1), "an object of options"],
    [() => environment.saveReplay("unused.jsonl"), "has not ended an episode"],
  ])
    await expect(step()).rejects.toThrow(message);
  expect(await environment.step(both)).toEqual(await twin.step(both));
  await environment.close();
  await expect(environment.reset()).rejects.toThrow("closed");
});
