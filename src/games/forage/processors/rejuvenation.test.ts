import { expect, test } from "vitest";
import { alone, RESTING, tuned } from "../forage.test-kit.ts";
import { rejuvenation } from "./rejuvenation.ts";

test.each([
  ["resting with a positive rate increases energy", {}, 0.25, 50.25],
  ["an agent at max energy gains nothing", { energy: 100 }, 0.25, 100],
  ["an agent with a rate of zero does not regenerate", {}, 0, 50],
  ["the cap prevents overflow", { energy: 99.875 }, 0.25, 100],
  ["the dead are skipped", { energy: 0, alive: false }, 0.25, 0],
  ["only resting agents are processed", { motion: "idling" }, 0.25, 50],
])("%s", (_, start, restorePerTick, energy) => {
  const config = tuned({ rejuvenation: { restorePerTick } });
  const { agent, flows } = alone(rejuvenation, { agents: [{ ...RESTING, ...start }], config });
  expect(agent.energy).toBe(energy);
  expect(flows.rest).toBe(energy - (start.energy ?? 50));
});
