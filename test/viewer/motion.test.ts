// What the viewer works out before it draws.
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { duel, forage, parseReplay, salvage } from "../../src/portable.ts";
import { DANGER } from "../../viewer/src/palette.ts";
import { linkTo, readLink } from "../../viewer/src/replay/link.ts";
import { Moment } from "../../viewer/src/replay/moment.ts";
import { Motion } from "../../viewer/src/replay/motion.ts";
import { Playback } from "../../viewer/src/replay/playback.ts";
import { Recording } from "../../viewer/src/replay/recording.ts";
import { Roster } from "../../viewer/src/scenes/forage/roster.ts";
import { salvageAt } from "../../viewer/src/scenes/salvage/bodies.ts";
import { drawEffect } from "../../viewer/src/scenes/salvage/effects.ts";
import { Camera } from "../../viewer/src/stage/camera.ts";
import { replayOf } from "./matches.ts";

const recordingOf = (text: string) => new Recording(parseReplay(text));
const duelText = await replayOf({ game: duel, players: ["sniper", "bomber"] });

describe.each(GAMES)("$name", async (game) => {
  const recording = recordingOf(await replayOf({ game, players: ["random", "random"] }));
  const turns = fc.nat(Math.min(50, recording.turns.length - 1));

  test("seeking in any order shows the sub-steps of playing straight through", () => {
    const straight = Motion.of(recording)!;
    const scenesOf = (motion: Motion, turn: number) =>
      JSON.stringify(motion.clip(turn)!.frames.map(({ scene }) => scene));
    const expected = recording.turns.slice(0, 51).map(({ turn }) => scenesOf(straight, turn));
    const [seeking, prefetched] = [Motion.of(recording)!, Motion.of(recording)!];
    prefetched.prefetchUntil(Infinity);
    fc.assert(
      fc.property(turns, (turn) =>
        [seeking, prefetched].every((motion) => scenesOf(motion, turn) === expected[turn]),
      ),
      { numRuns: 30 },
    );
  });
});

test("from a turn whose orders were edited, only the recorded frames are shown", () => {
  const recording = recordingOf(duelText);
  recording.turns[3].orders[0] = { weapon: "torpedo" };
  const motion = Motion.of(recording)!;
  expect(motion.clip(2)!.frames).toHaveLength(recording.substeps + 1);
  expect(new Moment(recording, motion, 3.5 * recording.substeps)).toMatchObject({
    from: recording.turns[2].frame.scene,
    to: recording.turns[3].frame.scene,
    share: 0.5,
  });
  expect(motion.clip(3)).toBeUndefined();
});

test("a moment that is drawn late still shows the real motion", () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const recording = recordingOf(duelText);
  const moment = new Moment(recording, Motion.of(recording), 5 * recording.substeps);
  clock.mockReturnValue(1000);
  moment.earlier(2);
  expect(moment.isRough).toBe(false);
});

test("a link leads back to the moment that it was made in", () => {
  const recording = recordingOf(duelText);
  const [here, there] = [0, 1].map(() => new Playback(recording, 1, () => undefined));
  fc.assert(
    fc.property(fc.nat(recording.duration), (time) => {
      here.seek(time);
      const { turn, substep } = readLink(linkTo(here))!;
      there.showTurn(turn, substep);
      return there.time === time;
    }),
  );
  expect(readLink("#turn=last")).toBeUndefined();
});

test("zooming keeps the place under the pointer where it is", () => {
  const world = { x: -50, y: -50, width: 100, height: 100 };
  const pixels = fc.record({ x: fc.nat(800), y: fc.nat(600) });
  fc.assert(
    fc.property(pixels, fc.double({ min: 0.01, max: 100, noNaN: true }), (pivot, factor) => {
      const camera = Object.assign(new Camera(), { width: 800, height: 600 });
      camera.frame(world);
      const { x, y } = camera.toWorld(pivot);
      camera.zoom(factor, world, pivot);
      expect(camera.toWorld(pivot)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
    }),
  );
});

test("a salvage ship that wraps around does not cross the world on its way", () => {
  const config = salvage.resolveConfig({});
  const state = salvage.create({ seed: 1 }).snapshot();
  const edge = config.world.size / 2;
  const at = (x: number) => ({ ...state, ships: [{ ...state.ships[0], x }] });
  const xAt = (share: number) =>
    salvageAt({ from: at(edge - 2), to: at(2 - edge), share }, config).ships[0].x;
  expect([0.25, 0.75].map(xAt)).toEqual([edge - 1, 1 - edge]);
});

test("a salvage beam is drawn from its ship to where it struck", async () => {
  const { turns } = parseReplay(await replayOf({ game: salvage, players: ["gatherer", "raider"] }));
  const isHit = (event) => event.type === "beam" && event.hit?.distance < event.length;
  const { events, frame } = turns.find(({ events }) => events.some(isHit))!;
  const beam = events.find(isHit)!;
  const light = { stretch: vi.fn(), round: vi.fn() };
  const painter = {
    light,
    labels: { stack: vi.fn() },
    camera: { width: 800 },
    px: Number,
    below: Object,
  };

  drawEffect(painter, beam, 0, frame.scene, salvage.resolveConfig({}));

  const [, from, to] = light.stretch.mock.calls[0];
  expect(from).toMatchObject({ x: beam.x, y: beam.y });
  expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeCloseTo(beam.hit.distance);
});

test("a forage agent is red below its low threshold, and pales up to its safe one", () => {
  const first = forage.create({ seed: 1, players: 0 }).frame();
  const roster = new Roster({ config: forage.resolveConfig({}), accounts: ["human"], first });
  const colorAt = (energy: number) =>
    roster.energyColor({ agents: { ...first.scene.agents, energy: [energy] } }, 0);
  expect([1, 29.9].map(colorAt)).toEqual([DANGER, DANGER]);
  expect(new Set([29.9, 30, 50, 70].map(colorAt)).size).toBe(4);
  expect(colorAt(100)).toBe(colorAt(70));
});
