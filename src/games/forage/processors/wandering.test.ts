import { expect, test } from "vitest";
import { alone, course, RESTING, tuned } from "../forage.test-kit.ts";
import { wandering } from "./wandering.ts";

const crowd = (agent) => Array(2000).fill(agent);
const share = (agents, motion) =>
  agents.filter((agent) => agent.motion === motion).length / agents.length;

test("idlers set off with startChance, for a point within radius and the walls", () => {
  const { agents } = alone(wandering, { agents: crowd({ x: 10, y: 64 }) });
  const walkers = agents.filter(({ motion }) => motion === "walking");
  const span = (key) =>
    [Math.min, Math.max].map((end) => Math.round(end(...walkers.map((w) => w[key]))));
  expect(share(agents, "walking")).toBeCloseTo(0.25, 1);
  expect([span("destinationX"), span("destinationY")]).toEqual([
    [0, 42],
    [32, 96],
  ]);
});

test.each([
  ["walking", "running"],
  ["running", "walking"],
])("%s agents stop with stopChance, and else may change to %s", (motion, other) => {
  const { agents } = alone(wandering, { agents: crowd({ motion }) });
  expect(share(agents, "idling")).toBeCloseTo(0.25, 1);
  expect(share(agents, other)).toBeCloseTo(0.375, 1);
});

test("an agent thinks in tick 1, and then every 1 to maxWaitTicks ticks", () => {
  const { agents } = alone(wandering, { agents: crowd({}) });
  expect(new Set(agents.map(({ nextThinkTick }) => nextThinkTick))).toEqual(new Set([2, 3, 4, 5]));
});

const RESTLESS = tuned({ wandering: { startChance: 1, maxWaitTicks: 1 } });

test.each([{ mode: "survival" }, { alive: false }, { nextThinkTick: 2 }])(
  "no thought comes with %j",
  (agent) => {
    expect(alone(wandering, { agents: [agent], config: RESTLESS }).agent.motion).toBe("idling");
  },
);

test("an agent never thinks in the tick of its recovery", () => {
  const [, recovery, next] = course({ agents: [{ ...RESTING, energy: 80 }], config: RESTLESS }, 2);
  expect([recovery.agent.motion, next.agent.motion]).toEqual(["idling", "walking"]);
});
