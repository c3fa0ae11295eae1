import { expect, test } from "vitest";
import { alone, BUSH, tuned } from "../forage.test-kit.ts";
import { metabolism } from "./metabolism.ts";

test.each([
  ["idling", 2],
  ["walking", 3],
  ["running", 5],
  ["resting", 0.5],
])("a tick of %s burns %d", (motion, rate) => {
  const config = tuned({ metabolism: { resting: 0.5 } });
  const { agent, flows } = alone(metabolism, { agents: [{ motion }], config });
  expect(agent.energy).toBe(50 - rate);
  expect(flows[motion]).toBe(-rate);
});

test.each([5, 1.5])("a runner with %d energy dies once, and pays only what it has", (energy) => {
  const runner = { energy, motion: "running", target: BUSH };
  const { agent, events, flows } = alone(metabolism, { agents: [runner], bushes: [{}] }, 3);
  expect(agent).toMatchObject({ energy: 0, alive: false, motion: "idling", target: null });
  expect(events).toEqual([{ type: "death", substep: 1, agent: 0, x: 10, y: 10 }]);
  expect(flows.running).toBe(-energy);
});
