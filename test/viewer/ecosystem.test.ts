// What the page knows of a world in which agents are born, eaten and changed.
import { describe, expect, test, vi } from "vitest";
import { forage, parseReplay } from "../../src/portable.ts";
import { Moment } from "../../viewer/src/replay/moment.ts";
import { RABBIT, SHEEP, WOLF } from "../../viewer/src/scenes/forage/animal-art.ts";
import { animalsOf } from "../../viewer/src/scenes/forage/looks.ts";
import { agentAt, nextRow } from "../../viewer/src/scenes/forage/roster.ts";
import { Viewing } from "../../viewer/src/viewing.ts";
import { ECOSYSTEM, replayOf } from "./matches.ts";

// Nothing is drawn here, and the library wants a browser as it loads.
vi.mock("pixi.js", () => ({}));

const viewing = new Viewing(
  parseReplay(await replayOf({ game: forage, players: [], config: ECOSYSTEM })),
);
const { recording, motion, scene, eventLog } = viewing;
const world = forage.create({ seed: 7, config: ECOSYSTEM, players: 0 });
while (world.ending() === null) world.step([]);

function momentAt(tick: number): Moment {
  motion.clip(Math.min(Math.floor(tick / 10), recording.turns.length - 1));
  return new Moment(recording, motion, tick);
}

const last = momentAt(recording.duration);

test("the charts agree with the census, species by species", () => {
  const { groups } = world.census();
  const read = (title: RegExp) =>
    scene.measures.find((measure) => title.test(measure.title)).read(last.frame);
  expect(viewing.accounts).toEqual(Object.keys(groups));
  expect(read(/Population/)).toEqual(Object.values(groups).map(({ alive }) => alive));
  expect(read(/walk speed/)).toEqual([
    expect.closeTo(groups.grazer["traits.motion.walkSpeed.mean"], 2),
    NaN,
  ]);
});

describe("the inspector", () => {
  const { agents } = world.snapshot();

  test("gives an animal's ancestors, traits, stomach and stores as the rules have them", () => {
    const young = agents.findLast(({ generation, alive }) => generation > 1 && alive);
    const { links, facts, gauges } = scene.body(last, `agent ${young.id}`);
    expect(links.Ancestors).toHaveLength(young.generation);
    expect(links.Ancestors[0]).toBe(`agent ${young.parent}`);
    expect(parseFloat(facts["motion.walkSpeed"])).toBeCloseTo(young.traits["motion.walkSpeed"], 1);
    expect(gauges.slice(1)).toMatchObject([
      { label: "Stomach", value: young.stomach.length },
      { label: "Carries", value: young.inventory.length },
    ]);
  });

  test("names no child before it is born", () => {
    const { time, event } = eventLog.entries.find(({ event }) => event.type === "birth");
    const childrenAt = (tick: number) =>
      scene.body(momentAt(tick), `agent ${event.agent}`).links["Latest children"];
    expect([time - 1, time].map(childrenAt)).toEqual([[], [`agent ${event.child}`]]);
  });

  test("says that prey was eaten, and not that it starved", () => {
    const { time, event } = eventLog.entries.find(({ event }) => event.type === "kill");
    expect(scene.body(momentAt(time), `agent ${event.prey}`).status).toBe("eaten");
  });

  test("follows a change in mid-run, in both directions of time", () => {
    const food = `resource ${last.from.resources.id[0]}`;
    const radiusAt = (tick: number) => scene.body(momentAt(tick), food).facts["Harvest radius"];
    expect([49, 50, 10].map(radiusAt)).toEqual(["16", "9", "16"]);
  });
});

test("no agent jumps across the world as others are born and go", () => {
  let shifted = 0;
  for (let tick = 0.5; tick < recording.duration; tick++) {
    const now = momentAt(tick);
    const { id, x, y } = now.from.agents;
    const steps = id.map((_, row) =>
      Math.hypot(agentAt(now, row).x - x[row], agentAt(now, row).y - y[row]),
    );
    expect(Math.max(...steps)).toBeLessThan(3);
    shifted += id.filter((_, row) => nextRow(now, row) !== row).length;
  }
  expect(shifted).toBeGreaterThan(0);
});

test("the caption names the season, the temperature and the weather", () => {
  expect(scene.caption(momentAt(25))).toMatch(/^Summer · 25° · (fair|storm)$/);
  expect(scene.caption(momentAt(75))).toMatch(/^Winter · −5° · nothing grows · (fair|storm)$/);
});

test("a species takes its shape from its name, or else from what it eats", () => {
  const blueprints = { ...recording.config.blueprints, lamb: recording.config.blueprints.grazer };
  const animals = animalsOf(["human", "grazer", "hunter", "lamb"], { blueprints });
  expect([...animals]).toEqual([
    ["lamb", SHEEP],
    ["grazer", RABBIT],
    ["hunter", WOLF],
  ]);
});
