import { describe, expect, test, vi } from "vitest";
import { InputError, ServiceError, SpendingLimitError } from "../core/errors.ts";
import { duel } from "../games/duel/game.ts";
import { forage } from "../games/forage/game.ts";
import { parseReplay } from "../replay/parse.ts";
import { verifyReplay } from "../replay/verify.ts";
import { playMatch } from "./play-match.ts";
import { Forfeit } from "./player.ts";

const player = (session) => ({
  name: "custom",
  kind: "test",
  source: "",
  hash: "",
  join: () => ({ timed: true, act: () => ({}), ...session }),
});
const failsIn = (when, error = new Forfeit("crash", "boom")) =>
  player({ act: async ({ turn }) => (turn === when ? Promise.reject(error) : {}) });
const never = () => new Promise(() => {});

/** Every match here, however it ends, must also leave a replay that verifies. */
async function play(players, options = {}) {
  let text = "";
  const record = (_, line) => void (text += `${line}\n`);
  const result = await playMatch({ game: duel, seed: 1, players, record, ...options });
  const replay = parseReplay(text);
  expect(verifyReplay(replay)).toMatchObject({ status: "verified" });
  return { ...result, replay };
}

test("a match of idle ships is a draw at the turn limit", async () => {
  const result = await play(["idle", "idle"]);
  expect(result).toMatchObject({
    status: "finished",
    reason: "turn-limit",
    turns: 40,
    winner: null,
  });
  expect(result.players.map(({ rank }) => rank)).toEqual([1, 1]);
});

test("all players are asked before any has answered", async () => {
  let release;
  const first = player({ act: () => new Promise((resolve) => (release = resolve)) });
  const second = player({ act: () => release({}) });
  expect((await play([first, second])).reason).toBe("turn-limit");
});

test("an invalid part is dropped, counted and sent back to its sender alone", async () => {
  const heard = [[], []];
  const bot =
    (orders) =>
    ({ player, rejected }) => (heard[player].push(rejected), orders);
  const result = await play([bot({ move: "forward", rotate: NaN }), bot({})], {
    config: { time: { maxTurns: 2 } },
  });
  expect(heard).toEqual([
    [[], [{ player: 0, path: "rotate", reason: expect.stringContaining("NaN") }]],
    [[], []],
  ]);
  expect(result.players.map(({ rejectedOrders }) => rejectedOrders)).toEqual([2, 0]);
  expect(result.players[0].ledger.flows.move).toBeCloseTo(-9.9);
});

test("the hash depends on the orders, not on who gave them or whether they were recorded", async () => {
  const { hash, replay } = await play(["charger", "bomber"]);
  const echo = ({ state, player }) => replay.turns[state.turn].orders[player];
  expect((await playMatch({ game: duel, seed: 1, players: [echo, echo] })).hash).toBe(hash);
});

test("editing the state that it is handed gets a bot nowhere", async () => {
  const cheat = ({ state }) => ((state.ships[1].shields = 0), {});
  expect((await play([cheat, "idle"])).winner).toBe(null);
});

test("orders that JSON cannot hold are rejected, and the replay still verifies", async () => {
  const loop = { move: () => 1, rotate: 1n };
  loop.weapon = loop;
  expect((await play([() => loop, "idle"])).players[0].rejectedOrders).toBe(120);
});

describe("forfeits", () => {
  test("one who throws loses at once, even when ahead or at start-up", async () => {
    const result = await play([failsIn(3), "idle"]);
    expect(result).toMatchObject({ status: "finished", reason: "forfeit", turns: 3, winner: 1 });
    expect(result.players[0]).toMatchObject({
      rank: 2,
      forfeit: { turn: 3, cause: "crash", detail: "boom" },
    });
    const unready = player({ ready: () => Promise.reject(new Forfeit("crash", "no")) });
    expect(await play(["idle", unready])).toMatchObject({ turns: 0, winner: 0 });
  });

  test("two in one turn tie", async () => {
    expect(await play([failsIn(2), failsIn(2)])).toMatchObject({ reason: "forfeit", winner: null });
  });

  test("play goes on while two remain, and lasting longer ranks higher", async () => {
    const unready = player({ ready: () => Promise.reject(new Forfeit("crash", "no")) });
    const config = { match: { maxTurns: 6 } };
    const result = await play([unready, "idle", failsIn(4), "idle"], { game: forage, config });
    expect(result.turns).toBe(6);
    expect([result.players[0].rank, result.players[2].rank]).toEqual([4, 3]);
  });

  test("a player alone who forfeits has not won", async () => {
    expect(await play([failsIn(1)], { game: forage })).toMatchObject({ turns: 1, winner: null });
  });

  test("one who never answers, or is never ready, times out and is told to leave", async () => {
    for (const session of [{ act: never }, { ready: never }]) {
      const leave = vi.fn();
      const result = await play([player({ ...session, leave }), "idle"], {
        limits: { turnMs: 5, bankMs: 5, startMs: 5 },
      });
      expect(result.players[0].forfeit).toMatchObject({ turn: 0, cause: "timeout" });
      expect(leave).toHaveBeenCalledOnce();
    }
  });
});

describe("a failure is never disguised as a result", () => {
  test.each([
    [new ServiceError("down"), "void", "service-failed"],
    [new SpendingLimitError("spent"), "stopped", "spending-limit"],
  ])("%s", async (error, status, reason) => {
    const result = await play([failsIn(2, error), "charger"]);
    expect(result).toMatchObject({ status, reason, detail: error.message, turns: 2, winner: null });
    expect(result.players.map(({ rank }) => rank)).toEqual([null, null]);
  });

  test("bad set-up and bugs are thrown", async () => {
    await expect(play([failsIn(0, new InputError("wrong key")), "idle"])).rejects.toThrow(
      "wrong key",
    );
    await expect(play([failsIn(0, new TypeError("a bug")), "idle"])).rejects.toThrow("a bug");
  });

  test("a signal stops a match that is waiting for a player", async () => {
    const stop = new AbortController();
    const waiting = player({ timed: false, act: () => (setTimeout(() => stop.abort()), never()) });
    expect(await play([waiting, "idle"], { signal: stop.signal })).toMatchObject({
      status: "stopped",
      reason: "interrupted",
    });
  });
});

test("a simulation can end in the middle of a turn", async () => {
  const { replay, turns } = await play([], { game: forage, substepLimit: 25 });
  expect([turns, replay.turns.at(-1).frame.scene.tick]).toEqual([3, 25]);
});
