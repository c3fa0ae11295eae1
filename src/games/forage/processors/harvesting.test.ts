import { expect, test } from "vitest";
import { alone, BUSH, RESTING, tuned } from "../forage.test-kit.ts";
import { harvesting } from "./harvesting.ts";

const EATER = { ...RESTING, target: BUSH };

test.each([
  ["an available resource transfers energy", {}, {}, [60, 7, BUSH]],
  ["the radius is inclusive", {}, { x: 26 }, [60, 7, BUSH]],
  ["a harvest fails out of range", {}, { x: 26.001 }, [50, 8, BUSH]],
  ["a harvest fails during the cooldown", { nextHarvestTick: 2 }, {}, [50, 8, BUSH]],
  ["an agent at max energy takes nothing", { energy: 100 }, {}, [100, 8, BUSH]],
  ["the cap prevents overflow", { energy: 95 }, {}, [100, 7, BUSH]],
  ["the dead are skipped", { energy: 0, alive: false }, {}, [0, 8, BUSH]],
  ["an agent with no target takes nothing", { target: null }, {}, [50, 8, null]],
  ["the target must exist", { target: 999 }, {}, [50, 8, null]],
  ["the target must be a resource", { target: 0 }, {}, [50, 8, null]],
  ["taking the last unit clears the target", {}, { amount: 1 }, [60, 0, null]],
  ["a depleted target is cleared from afar", {}, { amount: 0, x: 90 }, [50, 0, null]],
])("%s", (_, eater, food, expected) => {
  const { agent, bush, flows } = alone(harvesting, {
    agents: [{ ...EATER, ...eater }],
    bushes: [food],
  });
  expect([agent.energy, bush.amount, agent.target]).toEqual(expected);
  expect(flows.harvest).toBe(agent.energy - (eater.energy ?? 50));
});

test.each([
  [10, [1, 11, 21]],
  [12, [1, 13]],
  [0, [1, 2, 3, 4, 5]],
])("a cooldown of %d allows harvests in ticks %j", (cooldownTicks, ticks) => {
  const scene = { agents: [EATER], bushes: [{}], config: tuned({}, { cooldownTicks }) };
  expect(alone(harvesting, scene, 21).events.map(({ substep }) => substep)).toEqual(ticks);
});

test("depletion clears the target of every agent, before and after the eater", () => {
  const waiting = { ...EATER, nextHarvestTick: 5 };
  const scene = { agents: [waiting, EATER, waiting], bushes: [{ amount: 1, x: 12 }], players: 1 };
  const { agents, events } = alone(harvesting, scene);
  expect(agents.map(({ target }) => target)).toEqual([null, null, null]);
  const both = { substep: 1, player: 0, agent: 1, resource: BUSH, y: 10 };
  expect(events).toEqual([
    { type: "harvest", ...both, x: 10, energy: 10 },
    { type: "depletion", ...both, x: 12 },
  ]);
});

test("when food is short, neither tribe nor spawn order is favoured", () => {
  const agents = [0, 0, 0, 1, 1].map((tribe) => ({ ...EATER, tribe }));
  const served = agents.map(() => 0);
  for (let seed = 0; seed < 1000; seed++) {
    const after = alone(harvesting, { agents, bushes: [{ amount: 2 }], players: 2, seed });
    after.agents.forEach(({ energy }, i) => (served[i] += Number(energy > 50)));
  }
  // 400 each is expected, with a standard deviation of 15.5.
  for (const count of served) expect(Math.abs(count - 400)).toBeLessThan(55);
});
