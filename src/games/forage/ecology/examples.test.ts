// The worked examples of docs/ecology-rules.md.
import { expect, test } from "vitest";
import { course as courseOf, tuned } from "../forage.test-kit.ts";
import { play, ticksOf } from "./ecology.test-kit.ts";

const energies = (course, ...ticks) => ticks.map((tick) => +course[tick].agent.energy.toFixed(9));

test("1. an agent does not starve beside a bush that has regrown", () => {
  const course = play(
    {
      human: { metabolism: { resting: 0.15 } },
      blueprints: { bare: { harvestable: { amount: 0 } } },
      at: { bare: [[12, 10]], bush: [[70, 10]] },
    },
    500,
  );
  expect(ticksOf(course, "harvest")[0]).toBe(11);
  expect(course[500].agent.alive).toBe(true);
});

test("2. a stomach releases a unit over digestTicks", () => {
  const blueprints = { bush: { harvestable: { digestTicks: 20 } } };
  const course = play({ human: { stomach: {} }, blueprints, at: { bush: [[20, 10]] } }, 12);
  expect(ticksOf(course, "harvest")[0]).toBe(2);
  expect(course[2].events).toMatchObject([{ type: "harvest", energy: 0, swallowed: true }]);
  expect(energies(course, 2, 12)).toEqual([18.1, 24.1]);
});

test("3. energy above storeAbove becomes fat", () => {
  const { agent } = play({ energy: 90, human: { metabolism: { idling: 0 }, fat: {} } }, 15)[15];
  expect(agent).toMatchObject({ energy: 60, fat: expect.closeTo(24, 9) });
});

const COLD = {
  human: { metabolism: { coldPerDegree: 0.05 } },
  climate: { temperature: { mean: 10 } },
};

test("4. cold burns energy", () => {
  expect(energies(play(COLD, 11), 1, 11)).toEqual([17.5, 13.5]);
});

test("5. a shelter keeps the cold off, and doubles rest", () => {
  const sheltered = { ...COLD, blueprints: { hut: { shelter: {} } }, at: { hut: [[12, 10]] } };
  expect(energies(play(sheltered, 11), 1, 11)).toEqual([18, 20]);
});

test("6. a parent pays for its child", () => {
  const course = play({ energy: 80, human: { metabolism: { idling: 0 }, breeding: {} } }, 100);
  expect(course[1].agents).toMatchObject([
    { id: 0, energy: 50, parent: null, generation: 0 },
    { id: 1, energy: 30, parent: 0, generation: 1, age: 0, x: 10, y: 10, motion: "idling" },
  ]);
  expect(ticksOf(course, "birth")).toEqual([1]);
});

const hunt = (deer, more = {}) => ({
  human: { intelligence: { eats: ["deer"] }, hunting: { chance: 1 } },
  blueprints: { deer: { vitality: {}, ...deer } },
  at: { deer: [[11, 10]], ...more },
});

test("7. a hunter kills", () => {
  const course = play(hunt({}), 2);
  expect(course[2].events).toEqual([
    { type: "kill", substep: 1, agent: 0, x: 11, y: 10, prey: 1, hunters: 1 },
    { type: "death", substep: 1, agent: 1, x: 11, y: 10, cause: "eaten" },
  ]);
  expect(energies(course, 2)).toEqual([58.1]);
  expect(course[2].census.groups.deer).toMatchObject({ "deaths.eaten": 1, "deaths.starved": 0 });
});

test("8. it takes a pack to kill what defends itself", () => {
  const deer = { defence: { minHunters: 2 } };
  expect(ticksOf(play(hunt(deer), 30), "kill")).toEqual([]);
  const { agents } = play(hunt(deer, { human: [[12, 10]] }), 2)[2];
  expect(agents.map(({ energy }) => +energy.toFixed(9))).toEqual([38.1, 0, 38.1]);
});

test("9. an agent fills its inventory after it recovers, cooks, and eats the dish when hungry", () => {
  const course = play(
    {
      human: { inventory: { capacity: 3 }, cooking: { recipes: ["jam"] } },
      recipes: { jam: { from: { bush: 3 } } },
      at: { bush: [[20, 10]] },
    },
    105,
  );
  expect(ticksOf(course, "recovery")).toEqual([42]);
  expect(ticksOf(course, "harvest")).toEqual([2, 12, 22, 32, 42, 52, 62, 72]);
  expect(ticksOf(course, "cooking")).toEqual([76]);
  expect(course[76].agent).toMatchObject({
    motion: "idling",
    inventory: [{ food: "jam", energy: 27 }],
  });
  expect(ticksOf(course, "meal")).toEqual([100]);
  expect(course[100].events[0]).toMatchObject({ food: "jam", energy: 27 });
});

test("10. a carried unit spoils evenly, and is dropped", () => {
  const course = play(
    {
      human: { inventory: { capacity: 1 }, metabolism: { idling: 0 } },
      blueprints: { bush: { harvestable: { spoilTicks: 20 } } },
      at: { bush: [[20, 10]] },
    },
    80,
  );
  const carried = (tick) => course[tick].agent.inventory.map(({ energy }) => +energy.toFixed(9));
  expect([51, 52, 61, 70, 71].map(carried)).toEqual([[], [9.5], [5], [0.5], []]);
  expect(ticksOf(course, "spoilage")).toEqual([71]);
});

test("11. the well-fed give to the hungry", () => {
  const config = tuned({ metabolism: { idling: 0 }, wandering: { startChance: 0 }, sharing: {} });
  const pairs = courseOf({ agents: [{ energy: 55 }, { energy: 20 }], config }, 5).slice(1);
  expect(pairs.map(({ agents }) => agents.map(({ energy }) => +energy.toFixed(9)))).toEqual([
    [55, 20],
    [53, 22.1],
    [51, 24.2],
    [50, 25.3],
    [50, 25.4],
  ]);
});

test("12. with foresight an agent sets off while it can still pay for the trip", () => {
  const trip = (foresight) => ({
    energy: 70,
    human: { intelligence: { foresight } },
    at: { bush: [[56, 10]] },
  });
  const [wise, rash] = [true, false].map((foresight) => play(trip(foresight), 40));
  expect(wise[1].agent).toMatchObject({ mode: "survival", motion: "walking" });
  expect([ticksOf(wise, "harvest")[0], ticksOf(rash, "harvest")[0]]).toEqual([16, undefined]);
});

test("13. in a storm a harvest takes four tries on average, and a failure costs nothing", () => {
  const course = play(
    {
      human: { metabolism: { resting: 0.1 } },
      blueprints: { bush: { harvestable: { energyValue: 0, cooldownTicks: 0, regrowTicks: 1 } } },
      climate: { weather: { storm: { share: 1 } } },
      at: { bush: [[20, 10]] },
    },
    2000,
  );
  expect(ticksOf(course, "harvest").length / 2000).toBeCloseTo(0.25, 1);
  expect(
    course.every(({ resources, weather }) => resources[0].amount === 8 && weather === "storm"),
  ).toBe(true);
});
