import { describe, expect, test } from "vitest";
import { BUSH, course, RESTING, stateOf, tuned } from "../forage.test-kit.ts";
import { forage } from "../game.ts";
import { CALM, merged, play, ticksOf } from "./ecology.test-kit.ts";

const calm = (more) => merged(CALM, more);
const near = (value) => expect.closeTo(value, 9);

describe("a stomach", () => {
  const slow = { bush: { harvestable: { digestTicks: 100, cooldownTicks: 1 } } };

  test("takes no unit when it is full", () => {
    const fed = play(
      { human: { stomach: { capacity: 2 } }, blueprints: slow, at: { bush: [[10, 10]] } },
      102,
    );
    expect(ticksOf(fed, "harvest")).toEqual([2, 3, 102]);
  });

  test("stops an agent that has enough in it, even below lowEnergy, without a recovery", () => {
    const fed = play(
      { human: { stomach: { capacity: 9 } }, blueprints: slow, at: { bush: [[10, 10]] } },
      70,
    );
    expect(ticksOf(fed, "harvest")).toEqual([2, 3, 4, 5, 6, 7]);
    expect(fed[30].agent).toMatchObject({ mode: "survival", motion: "resting", target: null });
    expect(fed[ticksOf(fed, "recovery")[0]].agent.energy).toBeCloseTo(30.1, 0);
  });

  test("loses what does not fit under maxEnergy", () => {
    const agents = [{ energy: 99, stomach: [{ energy: 10, ticksLeft: 2 }] }];
    const [, , { agent }] = course({ agents, config: tuned(calm({ stomach: {} })) }, 2);
    expect(agent).toMatchObject({ energy: 100, stomach: [] });
  });
});

describe("fat", () => {
  test("makes energy up to drawBelow, and no further", () => {
    const { agent } = play(
      { energy: 15, human: calm({ fat: { stored: 50 }, rejuvenation: { restorePerTick: 0 } }) },
      9,
    )[9];
    expect(agent).toMatchObject({ energy: 20, fat: 45 });
  });

  test("pays for a burn that energy cannot, until both are gone", () => {
    const human = {
      fat: { stored: 7, drawBelow: 0 },
      metabolism: { resting: 2 },
      rejuvenation: { restorePerTick: 0 },
    };
    const starving = play({ energy: 1, human }, 4);
    expect(starving.map(({ agent }) => [agent.fat, agent.alive])).toEqual(
      [7, 6, 4, 2].map((fat) => [fat, true]).concat([[0, false]]),
    );
    expect(starving[4].flows).toMatchObject({ fat: 7, idling: -2, resting: -6 });
  });

  test("in a blueprint that makes no agents does nothing to those who starve", () => {
    const [, { agent, flows }] = play({ energy: 1, blueprints: { plump: { fat: {} } } }, 1);
    expect([agent.alive, flows.fat]).toEqual([false, undefined]);
  });

  test("takes only as much energy as it has room for", () => {
    const { agent } = play({ energy: 90, human: calm({ fat: { capacity: 4 } }) }, 9)[9];
    expect(agent).toMatchObject({ energy: near(85), fat: 4 });
  });
});

describe("the climate", () => {
  test("regrowth stands still at or below growsAboveDegrees", () => {
    const year = play(
      {
        energy: 90,
        human: CALM,
        blueprints: { bush: { harvestable: { amount: 0, maxAmount: 999, regrowTicks: 1 } } },
        climate: { temperature: { mean: 5, amplitude: 10, periodTicks: 40 }, growsAboveDegrees: 6 },
        at: { bush: [[1, 1]] },
      },
      50,
    );
    expect([10, 30].map((tick) => year[tick].temperature)).toEqual([near(15), near(-5)]);
    expect([19, 40, 50].map((tick) => year[tick].resources[0].amount)).toEqual([19, 19, 29]);
  });

  test.each([
    [{ storm: { share: 0.2, meanTicks: 6 }, fog: { share: 0.3, meanTicks: 3 } }],
    [{ wet: { share: 0.25, meanTicks: 3 }, dry: { share: 0.75, meanTicks: 9 } }],
  ])("each weather holds its share, in spells of meanTicks: %j", (weather) => {
    const config = { populations: [], climate: { weather }, match: { ticksPerTurn: 30_000 } };
    const world = forage.create({ seed: 1, config });
    const days = [];
    world.step([], { watch: () => days.push(world.snapshot().weather) });
    for (const [name, { share, meanTicks }] of Object.entries(weather)) {
      const held = days.filter((day) => day === name).length;
      const spells = days.filter((day, i) => day === name && days[i - 1] !== name).length;
      expect(Math.abs(held / days.length - share)).toBeLessThan(0.02);
      expect(held / spells / meanTicks).toBeCloseTo(1, 1);
    }
  });

  test("a trip's cost includes cold and upkeep", () => {
    const walks = (human) =>
      play({ human, climate: { temperature: { mean: 10 } }, at: { bush: [[36, 10]] } }, 1)[1].agent
        .motion;
    const upkeep = { heredity: { traits: { "motion.runSpeed": { spread: 1, upkeep: 0.1 } } } };
    expect([{}, { metabolism: { coldPerDegree: 0.04 } }, upkeep].map(walks)).toEqual([
      "walking",
      "resting",
      "resting",
    ]);
  });
});

describe("shelters", () => {
  const blueprints = { hut: { shelter: {} }, house: { shelter: { restFactor: 3 } } };

  test("do not add up: the best counts", () => {
    const at = {
      hut: [
        [10, 10],
        [11, 10],
      ],
      house: [[18, 10]],
    };
    expect(play({ blueprints, at }, 11)[11].agent.energy).toBeCloseTo(21, 9);
  });

  test("draw a hungry agent that can afford the walk, before it would roam", () => {
    const human = { intelligence: { whenNoFood: "roam" } };
    expect(play({ human, blueprints, at: { hut: [[26, 10]] } }, 9)[9].agent).toMatchObject({
      x: 18,
      y: 10,
      motion: "resting",
    });
    expect(play({ blueprints, at: { hut: [[40, 10]] } }, 9)[9].agent).toMatchObject({
      x: 10,
      motion: "resting",
    });
  });

  test("are sites in the state, and cannot be harvested", () => {
    const orders = () => [{ agents: [{ id: 0, do: "harvest", target: 1 }] }];
    const [, after] = play({ blueprints, at: { hut: [[26, 10]] } }, 1, { players: 1, orders });
    expect(after).toMatchObject({
      resources: [],
      sites: [{ id: 1, blueprint: "hut", x: 26, y: 10 }],
    });
    expect(after.rejected[0].reason).toBe("there is no resource 1.");
  });
});

test("a roaming agent moves in every tick, until it finds food", () => {
  const human = {
    intelligence: { whenNoFood: "roam", senseRadius: 20 },
    metabolism: { idling: 0, walking: 0 },
  };
  const roam = play({ human, world: { width: 60, height: 60 }, at: { bush: [[55, 55]] } }, 600);
  const found = roam.findIndex(({ agent }) => agent.target !== null);
  expect(found).toBeGreaterThan(10);
  expect(
    roam
      .slice(1, found)
      .every(({ agent }, i) => agent.x !== roam[i].agent.x || agent.y !== roam[i].agent.y),
  ).toBe(true);
  expect(roam[600].agent.mode).toBe("normal");
});

test("an agent takes only the foods that it eats", () => {
  const blueprints = { moss: { extends: "bush" } };
  const at = { bush: [[11, 10]], moss: [[20, 10]] };
  expect(
    play({ human: { intelligence: { eats: ["moss"] } }, blueprints, at }, 1)[1].agent.target,
  ).toBe(2);
});

test("foresight does not flap, even above safeEnergy", () => {
  const trip = play(
    { energy: 95, human: { intelligence: { foresight: true } }, at: { bush: [[72, 10]] } },
    60,
  );
  const modes = trip.map(({ agent }) => agent.mode);
  expect(modes.filter((mode, i) => i > 0 && mode !== modes[i - 1])).toEqual(["survival"]);
  expect(ticksOf(trip, "harvest")[0]).toBe(24);
});

describe("carried food", () => {
  const unit = (energy, more) => ({ food: "bush", energy, cooldownTicks: 3, ...more });
  const config = {
    ...tuned(calm({ inventory: {}, cooking: { recipes: ["jam"] } })),
    recipes: { jam: { from: { bush: 2 }, yield: 0.5, digestTicks: 7, spoilTicks: 9 } },
  };

  test("is eaten first, the oldest unit before the others, under its own cooldown", () => {
    const agents = [{ energy: 20, inventory: [unit(4), unit(6, { food: "jam" })] }];
    const meals = course({ agents, bushes: [{}], config }, 8);
    expect([ticksOf(meals, "meal"), ticksOf(meals, "harvest")]).toEqual([[2, 5], [8]]);
    expect(meals[2].events).toMatchObject([{ food: "bush", energy: near(4) }]);
  });

  test("cooks into one unit with the longest cooldown, from the oldest", () => {
    const inventory = [unit(4), unit(6, { cooldownTicks: 8 }), unit(1)];
    const { agent } = course({ agents: [{ inventory }], config }, 6)[6];
    expect(agent.inventory).toMatchObject([
      { energy: 1 },
      { food: "jam", energy: 5, cooldownTicks: 8, digestTicks: 7, ticksLeft: 9 },
    ]);
  });

  test("must be cooked anew after a break", () => {
    const state = course({ agents: [{ inventory: [unit(4), unit(6)] }], config }, 4)[4];
    expect(state.agent.cookedTicks).toBe(3);
    const agents = [{ ...state.agent, motion: "idling" }];
    expect(ticksOf(course({ agents, config }, 9), "cooking")).toEqual([6]);
  });

  test("is what an agent takes under an order, once it has enough", () => {
    const orders = () => [{ agents: [{ id: 0, do: "harvest", target: 1 }] }];
    const setUp = { energy: 65, human: calm({ inventory: {} }), at: { bush: [[12, 10]] } };
    const { agent } = play(setUp, 12, { players: 1, orders })[12];
    expect(agent).toMatchObject({ energy: near(76.1), inventory: [{ energy: 10 }] });
  });
});

test("a gift goes only to the nearest needy agent of the giver's species and tribe", () => {
  const config = { blueprints: { human: calm({ sharing: {} }), other: { extends: "human" } } };
  const needy = (more) => ({ ...RESTING, energy: 20, ...more });
  const agents = [
    { energy: 60 },
    needy({ tribe: 1 }),
    needy({ blueprint: "other" }),
    needy({ energy: 50 }),
    needy({ mode: "normal", energy: 40 }),
    needy({ x: 17 }),
    needy({ x: 18 }),
  ];
  const world = forage.restore(stateOf({ agents, players: 2 }), {
    seed: 1,
    config: { ...config, match: { ticksPerTurn: 1 } },
  });
  world.step([]);
  expect(world.snapshot().agents.map(({ energy }) => Math.round(energy))).toEqual([
    58, 20, 20, 50, 40, 22, 20,
  ]);
});

describe("a hunt", () => {
  const hunter = (more) =>
    merged({ intelligence: { eats: ["deer"] }, hunting: { chance: 1 } }, more ?? {});
  const deer = (more) => ({ deer: { vitality: {}, ...more } });
  const FLEET = { motion: { runSpeed: 3 }, fleeing: { radius: 50 } };

  test("is a run, even in the tick of arrival, and then a rest for handlingTicks", () => {
    const chase = play(
      {
        energy: 29,
        human: hunter(),
        blueprints: deer({ vitality: { energy: 5 } }),
        at: {
          deer: [
            [18, 10],
            [40, 10],
          ],
        },
      },
      13,
    );
    expect(
      chase
        .slice(1)
        .map(({ agent }) => agent.motion[1])
        .join(""),
    ).toBe("uueeeeeeeeeeu");
    expect(chase[1].agent.target).toBe(1);
    expect(ticksOf(chase, "kill")).toEqual([3]);
  });

  test("catches prey that flees straight away, but more slowly", () => {
    const human = hunter({ metabolism: { running: 0 } });
    const chase = play({ human, blueprints: deer(FLEET), at: { deer: [[16, 10]] } }, 6);
    expect(chase[2].agents[1]).toMatchObject({ x: 22, y: 10, fleeing: true, motion: "running" });
    expect(ticksOf(chase, "kill")).toEqual([5]);
  });

  test("from no distance at all, the seed picks the way to flee", () => {
    const places = [1, 2].map((seed) => {
      const { x, y } = play(
        { energy: 90, human: hunter(), blueprints: deer(FLEET), at: { deer: [[10, 10]] } },
        1,
        { seed },
      )[1].agents[1];
      expect(Math.hypot(x - 10, y - 10)).toBeCloseTo(3, 9);
      return x;
    });
    expect(places[0]).not.toBe(places[1]);
  });

  test("yields the prey's fat too, as one unit for the stomach", () => {
    const human = hunter({ stomach: {}, hunting: { digestTicks: 10 } });
    const blueprints = deer({ fat: { stored: 25 } });
    const { agents } = play({ human, blueprints, at: { deer: [[11, 10]] } }, 2)[2];
    expect(agents).toMatchObject([{ stomach: [{ energy: 60, ticksLeft: 10 }] }, { fat: 0 }]);
  });

  test("leaves nothing to a hunter that is killed in the same tick, and none hunts itself", () => {
    const cannibal = hunter({ intelligence: { eats: ["human"] } });
    expect(play({ human: cannibal }, 5)[5].agent).toMatchObject({ alive: true, target: null });
    const { agents, flows } = play({ human: cannibal, at: { human: [[11, 10]] } }, 2)[2];
    expect(agents).toMatchObject([
      { alive: false, energy: 0 },
      { alive: false, energy: 0 },
    ]);
    expect(flows.prey).toBe(0);
  });

  test("can be ordered, but only of living prey that the hunter eats", () => {
    const setUp = {
      energy: 90,
      human: hunter(),
      blueprints: { ...deer(), ox: { vitality: {} } },
      at: { deer: [[20, 10]], ox: [[9, 9]], bush: [[9, 9]] },
    };
    const ordered = (target) =>
      play(setUp, 5, {
        players: 1,
        orders: () => [{ agents: [{ id: 0, do: "harvest", target }] }],
      });
    expect(ticksOf(ordered(1), "kill")).toEqual([3]);
    expect([1, 2, 3, 4].map((target) => ordered(target)[5].rejected[0].reason)).toEqual([
      "agent 1 is dead.",
      "human does not eat ox.",
      "human does not eat bush.",
      "there is no resource or agent 4.",
    ]);
  });
});

describe("births and deaths", () => {
  const FERTILE = calm({
    breeding: { atEnergy: 2, childEnergy: 1, cooldownTicks: 5 },
    intelligence: { lowEnergy: 0 },
  });

  test("a parent waits out its cooldown, and a child until it is mature", () => {
    const human = merged(FERTILE, {
      breeding: { cooldownTicks: 50, matureTicks: 7 },
      rejuvenation: { restorePerTick: 5 },
      intelligence: { lowEnergy: 30 },
    });
    expect(ticksOf(play({ human }, 16), "birth")).toEqual([1, 8, 15]);
    expect(ticksOf(play({ human: FERTILE }, 12), "birth")).toEqual([1, 6, 11]);
  });

  test("a child has no fat and carries nothing, and takes the next free id", () => {
    const human = merged(FERTILE, { fat: { stored: 9, drawBelow: 0 }, inventory: {} });
    const { agents } = play({ human, at: { bush: [[1, 1]] } }, 1)[1];
    expect(agents[1]).toMatchObject({ id: 2, fat: 0, inventory: [] });
  });

  test("births pause at maxAgents, and the census says so", () => {
    const { census } = play({ human: FERTILE, world: { maxAgents: 3 } }, 12)[12];
    expect(census.total).toMatchObject({ alive: 3, births: 2, birthsPaused: 2 });
    expect(census.notes).toEqual([expect.stringContaining("world.maxAgents (3")]);
  });

  test("founders' ages are spread evenly, and each dies at lifespanTicks with its energy lost", () => {
    const at = {
      human: [
        [1, 1],
        [2, 2],
        [3, 3],
      ],
    };
    const lives = play({ energy: 50, human: calm({ ageing: { lifespanTicks: 20 } }), at }, 20);
    expect(ticksOf(lives, "death")).toEqual([5, 10, 15, 20]);
    expect(lives[20].flows.death).toBe(-200);
    expect(lives[20].census.total).toMatchObject({
      dead: 4,
      "deaths.aged": 4,
      "deaths.starved": 0,
    });
  });

  test.each([
    [{}, {}, -1],
    [{ bodyTicks: 0 }, {}, 1],
    [{ bodyTicks: 3 }, {}, 4],
    [{}, { breeding: {} }, 21],
  ])("with %j and %j a body is gone in tick %d, and still counts as dead", (world, human, tick) => {
    const after = play({ energy: 1, human, world }, 30);
    expect(after.findIndex(({ agents }) => agents.length === 0)).toBe(tick);
    expect(after[30].census.total).toMatchObject({ dead: 1, "deaths.starved": 1 });
  });

  test("traits vary within spread, stay between their bounds, and cost upkeep", () => {
    const traits = { "motion.walkSpeed": { spread: 0.5, min: 1.8, max: 9, upkeep: 0.01 } };
    const human = merged(FERTILE, { breeding: { cooldownTicks: 0 }, heredity: { traits } });
    const line = play({ energy: 90, human }, 60);
    const speeds = line[60].agents
      .filter(({ alive }) => alive)
      .map((agent) => agent.traits["motion.walkSpeed"]);
    const mean = speeds.reduce((sum, speed) => sum + speed) / speeds.length;
    const sd = Math.sqrt(
      speeds.reduce((sum, speed) => sum + (speed - mean) ** 2, 0) / speeds.length,
    );
    expect(line[1].flows.upkeep).toBeCloseTo(-0.02, 12);
    expect([speeds[0], Math.min(...speeds)]).toEqual([2, 1.8]);
    expect(Math.max(...speeds)).toSatisfy((speed) => speed > 2.4 && speed <= 2.5);
    const figures = {
      "traits.motion.walkSpeed.mean": near(mean),
      "traits.motion.walkSpeed.sd": near(sd),
    };
    expect(line[60].census.groups.human).toMatchObject(figures);
  });

  test("a trait is what its agent goes by, and a whole one is rounded", () => {
    const traits = { "motion.walkSpeed": { spread: 1 }, "stomach.capacity": { spread: 1 } };
    const config = tuned(
      { stomach: {}, heredity: { traits } },
      { digestTicks: 99, cooldownTicks: 0 },
    );
    const agents = [
      {
        motion: "walking",
        destinationX: 99,
        destinationY: 10,
        nextThinkTick: 9,
        traits: { "motion.walkSpeed": 7 },
      },
      { ...RESTING, energy: 5, target: BUSH, traits: { "stomach.capacity": 1.6 } },
    ];
    const after = course({ agents, bushes: [{}], config }, 4)[4];
    expect([after.agent.x, after.agents[1].stomach.length]).toEqual([38, 2]);
  });

  test("a tribe's opening policy leaves a heritable or changing threshold alone", () => {
    const human = { heredity: { traits: { "intelligence.lowEnergy": { spread: 1, max: 50 } } } };
    const changes = [{ tick: 9, set: { "blueprints.human.intelligence.safeEnergy": 80 } }];
    const orders = () => [{ policy: { safeEnergy: 45 } }];
    const [, after] = play({ human, changes }, 1, { players: 1, orders });
    expect(after.tribes[0].policy).toEqual({ trips: "worthwhile" });
    expect(after.rejected[0].reason).toContain("they would be 50, 45 and 100");
  });
});

test("changes take effect as their tick begins, in the order of their ticks", () => {
  const idling = (tick, rate) => ({ tick, set: { "blueprints.human.metabolism.idling": rate } });
  const ticks = play({ energy: 90, changes: [idling(5, 0), idling(3, 10)] }, 6);
  expect(ticks.map(({ agent }) => agent.energy)).toEqual([90, 88, 86, 76, 66, 66, 66]);
});

test("a change can bring a part that the scenario did not start with", () => {
  const set = { "blueprints.human.metabolism.coldPerDegree": 1, "climate.temperature.mean": 15 };
  const ticks = play({ energy: 90, human: CALM, changes: [{ tick: 2, set }] }, 2);
  expect(ticks.map(({ flows }) => flows.cold)).toEqual([0, 0, -5]);
});

test("patches hold equal numbers, in discs inside the region", () => {
  const region = { x: 100, y: 0, width: 9000, height: 9000 };
  const populations = [
    { blueprint: "bush", count: 300, region, patches: { count: 3, radius: 10 } },
  ];
  const config = { world: { width: 9100, height: 9000 }, populations };
  const { resources } = forage.create({ seed: 1, config }).snapshot();
  const around = (a, radius) => resources.filter((b) => Math.hypot(a.x - b.x, a.y - b.y) <= radius);
  expect(resources.every((bush) => bush.x >= 100 && around(bush, 20).length === 100)).toBe(true);
  const patch = around(resources[0], 20);
  const mean = (key) => patch.reduce((sum, bush) => sum + bush[key], 0) / 100;
  expect(around({ x: mean("x"), y: mean("y") }, 10 / Math.SQRT2).length / 100).toBeCloseTo(
    0.5,
    0.6,
  );
});
