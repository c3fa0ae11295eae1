// What the page says of a match, worked out without a browser.
import { describe, expect, test, vi } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { duel, forage, parseReplay, salvage } from "../../src/portable.ts";
import { causesIn, energiesIn } from "../../viewer/src/replay/books.ts";
import { percent } from "../../viewer/src/format.ts";
import { describeEnding } from "../../viewer/src/replay/ending.ts";
import { linkTo } from "../../viewer/src/replay/link.ts";
import { Viewing } from "../../viewer/src/viewing.ts";
import { replayOf } from "./matches.ts";

// Nothing is drawn here, and the library wants a browser as it loads.
vi.mock("pixi.js", () => ({}));

async function viewingOf(options, edit = () => undefined): Promise<Viewing> {
  const replay = parseReplay(await replayOf(options));
  edit(replay);
  const viewing = new Viewing(replay);
  viewing.resize(800, 600);
  return viewing;
}

/** The selected body, once the rules have caught up with the moment. */
function bodyIn(viewing: Viewing) {
  viewing.motion?.clip(Math.min(viewing.playback.turn, viewing.recording.turns.length - 1));
  viewing.advance(0);
  return viewing.selectedBody();
}

const DUEL = { game: duel, players: ["sniper", "bomber"] };
const RAID = {
  game: salvage.withRules(1),
  players: ["gatherer", "raider"],
  config: { world: { maxTurns: 40 } },
};

test.each(GAMES.flatMap((game) => game.rulesVersions.map((version) => [game.name, version, game])))(
  "%s under version %i of its rules is played again, sub-step by sub-step",
  async (_name, version, game) => {
    const stop = new AbortController();
    const watch = (world) => void (world.turn === 3 && stop.abort());
    const { recording, motion } = await viewingOf({
      game: game.withRules(version),
      players: ["random", "random"],
      signal: stop.signal,
      watch,
    });
    expect(recording.rules.rulesVersion).toBe(version);
    expect(motion.clip(2).frames).toHaveLength(recording.substeps + 1);
  },
);

test("a replay that needs a plug-in is drawn from its frames, and says why it is not verified", async () => {
  const viewing = await viewingOf(
    { game: forage, players: ["idle"], config: { match: { maxTurns: 3 } } },
    ({ header }) => {
      header.plugins = ["thirst"];
      header.config = { ...header.config, plugins: ["./thirst.ts"] };
      header.config.blueprints = {
        ...header.config.blueprints,
        human: { ...header.config.blueprints.human, thirst: {} },
      };
    },
  );
  viewing.playback.showTurn(1, 5);
  expect(viewing.notices).toEqual({
    rules: expect.stringMatching(/plug-in "thirst".*not verified/),
  });
  expect(viewing.selectedBody()).toMatchObject({ player: 0 });
  expect([viewing.recording.substeps, viewing.moment.share]).toEqual([10, 0.5]);
  expect(viewing.recording.settings).toContain("plug-in thirst");
});

test("a match's settings are its preset and what was changed on top of that", async () => {
  const { recording } = await viewingOf({
    ...DUEL,
    preset: "short",
    config: { time: { maxTurns: 2 } },
  });
  expect(recording.settings).toEqual(["preset short", "time.maxTurns=2"]);
});

describe("at a turn's boundary", () => {
  const withEvents = (replay) =>
    replay.turns.forEach(
      (line) =>
        (line.events = [0, 150].map((substep) => ({ type: "ram", substep, player: 0, damage: 1 }))),
    );

  test("J and K stop at the end of one turn and at the start of the next", async () => {
    const viewing = await viewingOf(DUEL, withEvents);
    const stops = [1, 1, 1, -1, -1, -1].map((direction) => {
      viewing.showKeyEvent(direction);
      return `${viewing.playback.turn}.${viewing.playback.substep}`;
    });
    expect(stops).toEqual(["0.150", "1.0", "1.150", "1.0", "0.150", "0.0"]);
  });

  test("pausing, as copying a link does, leaves the moment where it is", async () => {
    const { playback } = await viewingOf(DUEL);
    playback.showTurn(2, 150);
    playback.setPlaying(false);
    expect(linkTo(playback)).toBe("#turn=2&substep=150");
  });
});

test("an event selects its body and brings it into view, even one that is gone", async () => {
  const viewing = await viewingOf(RAID);
  const death = viewing.eventLog.entries.find(({ event }) => event.type === "death");
  viewing.motion.clip(death.turn);
  viewing.zoom(40, { x: 0, y: 0 });

  viewing.showEntry(death);

  const body = bodyIn(viewing);
  expect(viewing.selected).toBe(`ship ${death.event.ship}`);
  expect(body.status).toBe(`gone since turn ${death.turn}`);
  expect(Math.hypot(body.x - death.event.x, body.y - death.event.y)).toBeLessThan(10);
  expect(viewing.camera.shows(body)).toBe(true);
});

test("salvage's shields are a figure, with a bar that still grows above the start", async () => {
  const { scene, moment } = await viewingOf(RAID);
  const gaugeAt = (shields: number) => {
    const state = { ...moment.from, ships: [{ ...moment.from.ships[0], shields }] };
    return scene.body({ from: state, to: state, share: 0 }, "ship 0").gauges.at(-1);
  };
  expect([15, 45].map(gaugeAt)).toMatchObject([
    { value: 15, share: 0.5 },
    { value: 45, share: 0.75 },
  ]);
  expect([0, 0.001, 0.999, 1].map(percent)).toEqual(["0%", "1%", "99%", "100%"]);
});

describe("forage's HUD", () => {
  const config = { match: { maxTurns: 12 } };

  test("says harvest in the tick of every harvest", async () => {
    const viewing = await viewingOf({ game: forage, players: ["idle"], config });
    const harvests = viewing.eventLog.entries.filter(({ event }) => event.type === "harvest");
    const statuses = harvests.map((entry) => (viewing.showEntry(entry), bodyIn(viewing).status));
    expect(new Set(statuses)).toEqual(new Set(["restoring by harvest"]));
  });

  test("names an order that was taken, and not one that was rejected", async () => {
    const agents = [
      { id: 0, do: "walk", x: 1, y: 2 },
      { id: 1, do: "walk", x: -5, y: 2 },
    ];
    const viewing = await viewingOf({ game: forage, players: [() => ({ agents })], config });
    viewing.playback.showTurn(0, 2);
    const statuses = ["agent 0", "agent 1"].map(
      (selected) => (viewing.change({ selected }), bodyIn(viewing).status),
    );
    expect(statuses).toEqual([
      "under orders: walk to 1.0, 2.0",
      expect.not.stringContaining("orders"),
    ]);
  });
});

test("an ending says whether a simulation ran out, was stopped or broke off", async () => {
  const { recording } = await viewingOf({
    game: forage,
    players: [],
    config: { match: { maxTurns: 2 } },
  });
  expect(describeEnding(recording)).toBe("The simulation ended after 2 turns.");
  recording.replay.footer.result.status = "stopped";
  expect(describeEnding(recording)).toContain("was stopped after 2 turns");
  recording.replay.footer = undefined;
  expect(describeEnding(recording)).toContain("breaks off");
});

test("a rival's hidden books are not taken for no energy", () => {
  const ledger = [
    { opening: 0, closing: 0, flows: {} },
    { opening: 12, closing: 0, flows: { ping: -12 } },
  ];
  expect(energiesIn(ledger)).toEqual([NaN, 0]);
  expect(causesIn(ledger)).toEqual(["ping"]);
});
