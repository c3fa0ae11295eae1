import { expect, test } from "vitest";
import { alone, BUSH, RESTING, tuned } from "../forage.test-kit.ts";
import { appetite } from "./appetite.ts";
import { keepsTarget, looksAgain } from "./decision.ts";

const decision = [appetite, looksAgain];

test.each([
  [30, "normal", "normal"],
  [29.999, "normal", "survival"],
  [70, "survival", "survival"],
  [70.001, "survival", "normal"],
])("%d energy in %s mode gives %s mode", (energy, mode, expected) => {
  expect(alone(decision, { agents: [{ energy, mode }] }).agent.mode).toBe(expected);
});

test("survival mode comes before whatever the agent was doing", () => {
  const runner = { energy: 29, motion: "running", destinationX: 100, destinationY: 100 };
  const { agent } = alone(decision, { agents: [runner], bushes: [{ x: 30 }] });
  expect(agent).toMatchObject({ motion: "walking", destinationX: 30, destinationY: 10 });
});

test("the dead decide nothing", () => {
  const { agent } = alone(decision, { agents: [{ energy: 0, alive: false }], bushes: [{}] });
  expect(agent).toMatchObject({ mode: "normal", motion: "idling", target: null });
});

test.each([
  ["senseRadius is inclusive", [{ x: 74 }], BUSH],
  ["nothing is sensed beyond it", [{ x: 74.001 }], null],
  ["empty resources are passed over", [{ amount: 0 }, { x: 50 }], BUSH + 1],
  ["the lower id wins among equals", [{ x: 15 }, { x: 5 }, { y: 5 }], BUSH],
])("%s", (_, bushes, target) => {
  expect(alone(decision, { agents: [{ energy: 20 }], bushes }).agent.target).toBe(target);
});

const WALKING_THERE = { mode: "survival", motion: "walking", destinationX: 60, destinationY: 10 };

test.each([
  ["version 1 keeps a distant target", keepsTarget, RESTING, 60, BUSH],
  ["version 2 takes a nearer one", looksAgain, RESTING, 60, BUSH + 1],
  ["but not while it walks there", looksAgain, WALKING_THERE, 60, BUSH],
  ["nor when it is in reach", looksAgain, RESTING, 20, BUSH],
])("%s", (_, seeking, agent, x, target) => {
  const scene = { agents: [{ ...agent, target: BUSH }], bushes: [{ x }, {}] };
  expect(alone([appetite, seeking], scene).agent.target).toBe(target);
});

// From (10, 10) to (35, 10) is 9 beyond the harvest radius: five ticks, or 15 energy.
test.each([
  ["it walks if that leaves the reserve", 16, 8, {}, "walking"],
  ["it rests if not", 15.999, 8, {}, "resting"],
  ["it walks for more than the trip costs", 29, 2, {}, "walking"],
  ["it rests for less", 29, 1, {}, "resting"],
  ["it rests for just as much", 29, 2, { metabolism: { walking: 4 } }, "resting"],
  [
    "with trips: always it walks regardless",
    2,
    1,
    { intelligence: { trips: "always" } },
    "walking",
  ],
  [
    "it rests if it has no speed",
    29,
    8,
    { motion: { walkSpeed: 0 }, intelligence: { trips: "always" } },
    "resting",
  ],
])("%s", (_, energy, amount, human, motion) => {
  const scene = { agents: [{ energy }], bushes: [{ x: 35, amount }], config: tuned(human) };
  expect(alone(decision, scene).agent).toMatchObject({ motion, target: BUSH });
});
