// All the processors together, with no players.
import { describe, expect, test } from "vitest";
import { expectClose } from "../../../test/support/close.ts";
import { BUSH, course, RESTING, STILL, tuned } from "./forage.test-kit.ts";
import { forage } from "./game.ts";

const ticksOf = (moments, type) =>
  moments
    .filter(({ events }) => events.some((event) => event.type === type))
    .map(({ tick }) => tick);
const energyAt = (moments, ...ticks) => ticks.map((tick) => moments[tick].agent.energy);

describe("the worked examples", () => {
  test("20 energy and no food", () => {
    const moments = course({ agents: [{ energy: 20 }] }, 101);
    expect(moments[1].agent.motion).toBe("resting");
    expectClose(energyAt(moments, 1, 101), [18, 28]);
  });

  test("20 energy and a full bush 10 away", () => {
    const moments = course({ agents: [{ energy: 20 }], bushes: [{ x: 20 }] }, 42);
    expectClose(energyAt(moments, 1, 2, 12, 42), [18, 28.1, 39.1, 72.1]);
    expect(ticksOf(moments, "harvest")).toEqual([2, 12, 22, 32, 42]);
    expect(ticksOf(moments, "recovery")).toEqual([42]);
  });

  test("29 energy and a full bush 26 away", () => {
    const moments = course({ agents: [{ energy: 29 }], bushes: [{ x: 36 }] }, 6);
    expect(moments.map(({ agent }) => agent.x)).toEqual([10, 12, 14, 16, 18, 20, 20]);
    expect(energyAt(moments, 1, 6)).toEqual([27, 22]);
    expect(ticksOf(moments, "harvest")).toEqual([6]);
  });

  test("29 energy and a full bush 60 away", () => {
    const scene = { agents: [{ energy: 29 }], bushes: [{ x: 70 }] };
    expect(course(scene, 20)[20].agent).toMatchObject({ ...RESTING, x: 10, target: BUSH });
    const config = tuned({ intelligence: { trips: "always" } });
    expect(ticksOf(course({ ...scene, config }, 20), "death")).toEqual([10]);
  });
});

describe("decisions", () => {
  const NORMAL = { mode: "normal", motion: "idling", target: null };

  test("a low-energy agent with a resource nearby chooses harvesting", () => {
    const moments = course({ agents: [{ energy: 25 }], bushes: [{ x: 20 }] }, 2);
    expect([moments[1].agent.target, ticksOf(moments, "harvest")]).toEqual([BUSH, [2]]);
  });

  test("a low-energy agent with no resource nearby chooses resting", () => {
    const [, { agent }] = course({ agents: [{ energy: 25 }], bushes: [{ x: 120 }] }, 1);
    expect(agent).toMatchObject({ ...RESTING, target: null });
  });

  test("an agent above the safe threshold resumes normal behaviour", () => {
    const config = tuned({ wandering: { startChance: 1 } });
    const { agent } = course({ agents: [{ ...RESTING, energy: 90 }], config }, 2)[2];
    expect(agent.mode).toBe("normal");
    expect([agent.x, agent.y]).not.toEqual([10, 10]);
  });

  test("an agent goes from harvesting to normal when safe", () => {
    const [, after] = course(
      { agents: [{ ...RESTING, energy: 65, target: BUSH }], bushes: [{}] },
      1,
    );
    expect(after.agent).toMatchObject(NORMAL);
    expect(after.events.map(({ type }) => type)).toEqual(["harvest", "recovery"]);
  });

  test("an agent goes from resting to normal when safe", () => {
    const moments = course({ agents: [{ ...RESTING, energy: 69.75 }] }, 3);
    expect(moments[2].agent).toMatchObject(RESTING);
    expect(moments[3].agent).toMatchObject(NORMAL);
  });

  test("an agent finds a new resource when its own is depleted", () => {
    const moments = course({ agents: [{ energy: 25 }], bushes: [{ amount: 1 }, { x: 30 }] }, 12);
    expect(moments[2].agent).toMatchObject({ target: BUSH + 1, motion: "walking" });
    expect(moments[12].events).toMatchObject([{ type: "harvest", resource: BUSH + 1 }]);
  });
});

describe("processors together", () => {
  test("the survival cycle repeats, on food that has regrown", () => {
    const moments = course({ bushes: [{}], config: STILL }, 600);
    const phases = moments.map(({ agent }) => `${agent.mode} ${agent.motion}`);
    const changes = phases.filter((phase, tick) => phase !== phases[tick - 1]);
    expect(changes.slice(0, 4)).toEqual([
      "normal idling",
      "survival resting",
      "normal idling",
      "survival resting",
    ]);
    expect(energyAt(moments, 10, 11)).toEqual([30, 28]);
    expect(ticksOf(moments, "recovery").length).toBeGreaterThanOrEqual(8);
    expect(ticksOf(moments, "harvest").length).toBeGreaterThan(4 * 8);
  });

  test("metabolism drains while harvesting restores", () => {
    const config = tuned({ metabolism: { resting: 0.6 } });
    const moments = course({ agents: [{ ...RESTING, target: BUSH }], bushes: [{}], config }, 11);
    expectClose(energyAt(moments, 1, 10, 11), [59.5, 55, 64.5]);
  });

  test("rest carries an agent until regrowth ends a depletion", () => {
    const moments = course({ agents: [{ ...RESTING, energy: 20 }], bushes: [{ amount: 0 }] }, 21);
    expectClose(energyAt(moments, 10, 11), [21, 31.1]);
    expect([moments[9].agent.target, moments[10].agent.target]).toEqual([null, BUSH]);
    expect(ticksOf(moments, "depletion")).toEqual([11, 21]);
  });

  test("several agents eat from one resource in turn", () => {
    const agents = [1, 3, 5].map((nextHarvestTick) => ({
      ...RESTING,
      target: BUSH,
      nextHarvestTick,
    }));
    const moments = course({ agents, bushes: [{}] }, 5);
    expect(moments.flatMap(({ events }) => events.map(({ agent }) => agent))).toEqual([0, 1, 2]);
    expect(moments[5].resources[0].amount).toBe(5);
  });
});

describe("the built-in scenario", () => {
  function run(seed, ticksPerTurn, ticks, config = {}, game = forage) {
    const world = game.create({ seed, config: { ...config, match: { ticksPerTurn } } });
    for (let turn = 0; turn < ticks / ticksPerTurn; turn++) world.step([], { events: false });
    return world;
  }

  // Each range is a sample's, from a separate implementation, so the odd seed lies just beyond it.
  test.each([
    [1, 1900, 2450],
    [2, 1450, 2550],
  ])(
    "in version %d all 50 live through 5,000 ticks, with %d to %d recoveries",
    (rules, low, high) => {
      const game = forage.withRules(rules);
      const totals = Array.from(
        { length: 20 },
        (_, seed) => run(seed, 10, 5000, {}, game).census().total,
      );
      const beyond = totals.map(({ recoveries }) => Math.max(low - recoveries, recoveries - high));
      expect(totals.map(({ alive }) => alive)).toEqual(Array(20).fill(50));
      expect(beyond.filter((excess) => excess > 0).length).toBeLessThanOrEqual(2);
      expect(Math.max(...beyond)).toBeLessThan(50);
    },
  );

  test("most die if they always walk to food", () => {
    const config = tuned({ intelligence: { trips: "always" } });
    expect(run(1, 10, 5000, config).census().total.alive).toBeLessThan(25);
  });

  test("its course does not depend on the length of a turn", () => {
    const [one, seven] = [1, 7].map((ticks) => ({ ...run(3, ticks, 210).snapshot(), turn: 0 }));
    expect(seven).toEqual(one);
  });

  test("the census agrees with the state and the events, in mid-turn too", () => {
    const world = forage.create({ seed: 1, config: { match: { ticksPerTurn: 60 } } });
    const seen = [];
    const { events } = world.step([], {
      watch: () => seen.push([world.census(), world.snapshot()]),
    });
    seen.forEach(([{ total, groups }, { agents }], i) => {
      const soFar = (type) => events.filter((e) => e.type === type && e.substep <= i + 1).length;
      expectClose(total, {
        alive: 50,
        dead: 0,
        meanEnergy: agents.reduce((sum, { energy }) => sum + energy, 0) / 50,
        harvests: soFar("harvest"),
        recoveries: soFar("recovery"),
        inSurvivalMode: agents.filter(({ mode }) => mode === "survival").length,
        ...{ births: 0, "deaths.starved": 0, "deaths.eaten": 0, "deaths.aged": 0 },
      });
      expect(groups).toEqual({ human: total });
    });
  });

  test("events read after later turns are those of their own turn", () => {
    const [late, prompt] = [run(1, 50, 0), run(1, 50, 0)];
    const first = late.step([]);
    late.step([]);
    expect(first.events.length).toBeGreaterThan(100);
    expect(first.events).toEqual(prompt.step([]).events);
  });
});
