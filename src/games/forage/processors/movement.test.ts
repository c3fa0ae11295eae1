import { expect, test } from "vitest";
import { expectClose } from "../../../../test/support/close.ts";
import { alone } from "../forage.test-kit.ts";
import { movement } from "./movement.ts";

test.each([
  ["a walker goes straight at walkSpeed", { motion: "walking" }, 1, [11.2, 11.6, "walking"]],
  ["a runner goes at runSpeed", { motion: "running" }, 2, [14.8, 16.4, "running"]],
  ["on arrival it idles, and never overshoots", { motion: "running" }, 3, [16, 18, "idling"]],
  ["an idler stays", { motion: "idling" }, 1, [10, 10, "idling"]],
  ["the dead stay", { motion: "walking", alive: false }, 1, [10, 10, "walking"]],
])("%s", (_, start, ticks, expected) => {
  const agents = [{ ...start, destinationX: 16, destinationY: 18 }];
  const { x, y, motion } = alone(movement, { agents }, ticks).agent;
  expectClose([x, y, motion], expected);
});

test("a walker with no destination has arrived", () => {
  const { agent } = alone(movement, { agents: [{ motion: "walking" }] });
  expect(agent).toMatchObject({ x: 10, y: 10, motion: "idling" });
});
