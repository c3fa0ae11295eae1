// A person's seat: its forecast, and what is sent when.
import { describe, expect, test, vi } from "vitest";
import { duel, forage, parseReplay, salvage } from "../../src/portable.ts";
import { Seat } from "../../viewer/src/play/seat.ts";
import { Viewing } from "../../viewer/src/viewing.ts";
import { replayOf } from "./matches.ts";

// Nothing is drawn here, and the library wants a browser as it loads.
vi.mock("pixi.js", () => ({}));

let matches = 0;

/** A page on which player 0 is asked for each turn of a world that the test steps. */
async function table(game, config = {}, edit = () => undefined) {
  const text = await replayOf({
    game,
    players: ["idle", "idle"],
    config,
    signal: AbortSignal.abort(),
  });
  const viewing = new Viewing(parseReplay(text));
  const state = game.create({ seed: 7, config, players: 2 }).snapshot();
  edit(state);
  const world = game.restore(state, { seed: 7, config });
  const live = {
    token: String(matches++),
    send: async ({ orders }) => void world.step([orders, {}]),
  };
  const standing = { queuedTurns: 0 };
  function ask(seating = {}): Seat {
    const request = { player: 0, turn: world.turn, state: world.snapshot(), briefing: "" };
    viewing.change({ seat: new Seat(request, viewing, live, { standing, ...seating }) });
    return viewing.seat;
  }
  viewing.resize(800, 800);
  viewing.aimCamera();
  const pixelOf = ({ x, y }) => ({ x: viewing.camera.screenX(x), y: viewing.camera.screenY(y) });
  return { viewing, world, state, ask, pixelOf };
}

const warningsOf = (seat: Seat) => seat.forecast.warnings.map(({ text }) => text);

describe("the forecast", () => {
  test("counts the deaths that an order brings in later turns", async () => {
    const { ask, world } = await table(forage);
    let seat = ask();
    expect(warningsOf(seat)).toEqual([]);
    seat.setPlan({ ...seat.draft.plan, pace: "run" });
    seat.orderTo({ x: 0, y: 0 });
    const [warning] = seat.forecast.warnings;

    for (; world.turn < 5; seat = ask()) seat.pressSend();

    const dead = world.snapshot().agents.filter(({ tribe, alive }) => tribe === 0 && !alive);
    expect(dead.length).toBeGreaterThan(30);
    expect(warning).toEqual({
      turn: 1,
      text: expect.stringContaining(`${dead.length} of your 50 agents die`),
    });
  });

  test("warns of a stall and of damage in a duel", async () => {
    const { ask } = await table(duel, { ship: { regenPerSecond: 0 } }, ({ ships }) => {
      Object.assign(ships[0], { x: 0, y: 0, heading: Math.PI, energy: 0.1 });
      Object.assign(ships[1], { x: 20, y: 0, heading: Math.PI });
    });
    const seat = ask();
    seat.setPlan({ move: "forward" });
    expect(warningsOf(seat)).toEqual([
      expect.stringMatching(/takes \d+ damage from the enemy's phaser/),
      expect.stringContaining("stalls"),
    ]);
  });
});

test("a salvage forecast warns of an empty tank and of a crash", async () => {
  const { ask } = await table(salvage, {}, (state) => {
    state.asteroids = [];
    Object.assign(state.ships[0], { docked: false, x: 0, y: 0, vx: 20, vy: 0, fuel: 1 });
    Object.assign(state.ships[4], { docked: false, x: 40, y: 0, vx: 0, vy: 0 });
  });
  const seat = ask();
  seat.setPlan({ 0: { extras: { shield: 1 } } });
  expect(seat.forecast.warnings).toEqual([
    { turn: 0, text: "ship 0 runs out of fuel, and drifts." },
    { turn: 0, text: expect.stringMatching(/^ship 0 takes 1 damage/) },
  ]);
});

describe("a click", () => {
  test("on the enemy's station inspects it; the order is offered, with its cost", async () => {
    const { viewing, ask, state, pixelOf } = await table(
      salvage,
      {},
      ({ ships }) => (ships[1].cargo = ships[1].cargoCapacity),
    );
    const seat = ask();
    viewing.change({ selected: "ship 1" });

    viewing.click(pixelOf(state.stations[1]));

    expect([viewing.selected, seat.goals]).toEqual(["station 1", []]);
    expect(seat.offerFor("station 1").label).toBe("Send ship 1 to the enemy's station");
    viewing.command(pixelOf(state.stations[1]));
    expect(seat.goals).toEqual(["ship 1"]);
    expect(warningsOf(seat)).toContainEqual(
      expect.stringMatching(/ship 1 delivers .* to the enemy/),
    );
  });

  test("on food gives no order", async () => {
    const { viewing, ask, state, pixelOf } = await table(forage);
    const seat = ask();
    viewing.click(pixelOf(state.resources[0]));
    expect([viewing.selected, seat.draft.plan.agents]).toEqual([
      `resource ${state.resources[0].id}`,
      [],
    ]);
  });
});

describe("Send", () => {
  test("counts every press, also while the last turn is being played", async () => {
    const { ask, world } = await table(duel);
    const first = ask();
    for (let press = 0; press < 3; press++) first.pressSend();
    for (let turn = 0; turn < 5; turn++) ask().carryOn();
    expect(world.turn).toBe(3);
  });

  test("does nothing for a person who has not taken the page over", async () => {
    const { ask, world } = await table(duel);
    const seat = ask({ isShared: true, needsHandover: true });
    seat.pressSend();
    seat.takeOver();
    seat.carryOn();
    expect(world.turn).toBe(0);
    seat.pressSend();
    expect(world.turn).toBe(1);
  });

  test("a reload does not take the page over", async () => {
    const { ask, world } = await table(duel);
    ask({ isShared: true, needsHandover: true });
    const reloaded = ask({ isShared: false, needsHandover: false });
    reloaded.pressSend();
    reloaded.takeOver();
    reloaded.carryOn();
    expect(world.turn).toBe(0);
    expect(ask({ isShared: false, needsHandover: false }).needsHandover).toBe(false);
  });
});

test("playing on stops where the goal is reached", async () => {
  const { ask, world, state } = await table(salvage, {}, (state) => (state.asteroids = []));
  const goal = { x: state.stations[0].x + 200, y: state.stations[0].y };
  let seat = ask();
  seat.orderTo(goal);
  seat.playOn();
  while (seat.isSent) (seat = ask()).carryOn();

  const [{ x, y }] = world.snapshot().ships;
  expect(seat.news).toContain("a goal has been reached");
  expect(Math.hypot(x - goal.x, y - goal.y)).toBeLessThanOrEqual(30);
});

test("a person's torpedoes stay in view, with their next turn's flight", async () => {
  const { viewing, state } = await table(duel);
  const far = {
    ...state,
    torpedoes: [{ id: 0, owner: 0, x: 0, y: 230, heading: Math.PI / 2, energy: 9 }],
  };
  const { y, height } = viewing.scene.action({ from: far, to: far, share: 0 }, 0);
  expect(y + height).toBeGreaterThan(290);
});
