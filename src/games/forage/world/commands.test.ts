import { describe, expect, test } from "vitest";
import { BUSH, RESTING, STILL, worldOf } from "../forage.test-kit.ts";
import { forage } from "../game.ts";

function order(scene, ...turns) {
  const world = worldOf({ players: 1, config: STILL, ...scene });
  const events = turns.flatMap(
    (one) => world.step([{ agents: one ? [{ id: 0, ...one }] : [] }]).events,
  );
  return { ...world.snapshot().agents[0], events: events.map(({ type }) => type) };
}

describe("an order", () => {
  test("takes hold in the first tick's Decision step", () => {
    const agent = order({ agents: [{ energy: 100 }] }, { do: "run", x: 128, y: 10 });
    expect(agent).toMatchObject({ x: 50, energy: 100 - 2 - 9 * 5, motion: "running" });
  });

  test("to walk leaves the agent idling once it arrives, and its mode frozen", () => {
    const agent = order({ agents: [{ energy: 35 }] }, { do: "walk", x: 14, y: 10 });
    expect(agent).toMatchObject({
      x: 14,
      energy: 35 - 2 - 3 - 8 * 2,
      motion: "idling",
      mode: "normal",
    });
  });

  test("can starve the agent", () => {
    const agent = order({ agents: [{ energy: 12 }] }, { do: "run", x: 128, y: 10 });
    expect(agent).toMatchObject({ x: 18, alive: false, events: ["death"] });
  });

  test.each([{ do: "rest" }, { do: "walk", x: 10, y: 11 }, { do: "run", x: 10, y: 11 }])(
    "to $do clears the target, and allows no recovery",
    (given) => {
      const agents = [{ ...RESTING, energy: 95, target: BUSH, nextHarvestTick: 2 }];
      const agent = order({ agents, bushes: [{}] }, given);
      expect(agent).toMatchObject({ target: null, mode: "survival", events: [] });
    },
  );

  test("to harvest walks whatever the cost, then rests and eats", () => {
    const agent = order({ bushes: [{ x: 36, amount: 1 }, {}] }, { do: "harvest", target: BUSH });
    expect(agent).toMatchObject({ x: 20, motion: "resting", events: ["harvest", "depletion"] });
  });

  test("to harvest only rests once the target is empty, though it regrows", () => {
    const config = { ...STILL, match: { ticksPerTurn: 40 } };
    const agent = order({ bushes: [{ amount: 1 }], config }, { do: "harvest", target: BUSH });
    expect(agent).toMatchObject({
      motion: "resting",
      target: null,
      events: ["harvest", "depletion"],
    });
  });

  test.each([
    ["normal", "idling"],
    ["survival", "resting"],
  ])("lasts one turn, after which a resting agent in %s mode is %s", (mode, motion) => {
    expect(order({ agents: [{ mode, energy: 60 }] }, { do: "rest" }, null).motion).toBe(motion);
  });

  test.each([
    [{ id: 9, do: "rest" }, "there is no agent 9."],
    [{ id: BUSH, do: "rest" }, "there is no agent 100."],
    [{ id: 2, do: "rest" }, "agent 2 belongs to tribe 1."],
    [{ id: 3, do: "rest" }, "agent 3 is dead."],
    [{ id: 0, do: "walk", x: 1, y: 1 }, "agent 0 already has an order."],
    [{ id: 1, do: "harvest", target: 2 }, "there is no resource 2."],
    [{ id: 1, do: "run", x: -1, y: 5 }, "(-1, 5) is outside the world"],
    [{ id: 4, do: "run", x: 1, y: 5 }, "agent 4 cannot run: statue has no motion."],
    [{ id: 1, do: "sleep" }, 'do cannot be "sleep"'],
  ])("%j is dropped, and the rest stands", (bad, reason) => {
    const agents = [{}, {}, { tribe: 1 }, { alive: false }, { blueprint: "statue" }];
    const config = { blueprints: { statue: { vitality: {} } } };
    const world = worldOf({ agents, bushes: [{}], players: 2, config });
    const { rejected } = world.step([{ agents: [{ id: 0, do: "rest" }, bad] }]);
    expect(rejected).toEqual([
      { player: 0, path: "agents.1", reason: expect.stringContaining(reason) },
    ]);
    expect(world.snapshot().agents[0].motion).toBe("resting");
  });
});

describe("a policy", () => {
  const policies = (world) => world.snapshot().tribes.map(({ policy }) => policy);
  const BUILT_IN = { lowEnergy: 30, safeEnergy: 70, trips: "worthwhile" };

  test("steers one tribe's autopilot until it is changed", () => {
    const world = forage.create({ seed: 1, players: 2, config: { match: { ticksPerTurn: 1 } } });
    world.step([{ policy: { lowEnergy: 60 } }]);
    world.step([{ policy: { trips: "always" } }]);
    expect(policies(world)).toEqual([{ ...BUILT_IN, lowEnergy: 60, trips: "always" }, BUILT_IN]);
    for (const { tribe, mode } of world.snapshot().agents)
      expect(mode).toBe(["survival", "normal"][tribe]);
  });

  test.each([{ lowEnergy: 70 }, { safeEnergy: 100 }, { lowEnergy: 50, safeEnergy: 40 }])(
    "%j is out of order",
    (policy) => {
      const world = forage.create({ seed: 1, players: 1 });
      expect(world.step([{ policy }]).rejected).toMatchObject([{ player: 0, path: "policy" }]);
      expect(policies(world)).toEqual([BUILT_IN]);
    },
  );

  const mixedTribe = () =>
    forage.create({
      seed: 1,
      players: 1,
      config: {
        blueprints: { bold: { extends: "human", intelligence: { lowEnergy: 10, safeEnergy: 45 } } },
        populations: ["human", "bold"].map((blueprint) => ({ blueprint, count: 1 })),
        match: { ticksPerTurn: 12 },
      },
    });

  test("that is partly given leaves each species its own thresholds", () => {
    const world = mixedTribe();
    const state = world.snapshot();
    expect(state.tribes[0].policy).toEqual({ trips: "worthwhile" });
    const { events, rejected } = world.step([{ policy: { lowEnergy: 44 } }]);
    expect([rejected, events, policies(world)]).toEqual([
      [],
      [],
      [{ lowEnergy: 44, trips: "worthwhile" }],
    ]);
    const later = Array.from({ length: 8 }, () => world.step([]).events).flat();
    expect(new Set(later.map(({ type, agent }) => `${type} ${agent}`))).toEqual(
      new Set(["recovery 1"]),
    );
  });

  test("must suit every species", () => {
    const [{ reason }] = mixedTribe().step([{ policy: { lowEnergy: 50 } }]).rejected;
    expect(reason).toContain("for bold they would be 50, 45 and 100");
  });
});
