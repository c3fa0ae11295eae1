import { expect, test } from "vitest";
import { forage } from "../games/forage/game.ts";
import { loadScenario } from "./scenario.ts";

test("a key that only newer rules have is refused with the version that takes it", async () => {
  const load = (key: string) => loadScenario(forage, { rules: 1, set: [`${key}=30`] });

  await expect(load("world.bodyTicks")).rejects.toThrow(
    /bodyTicks is not a known key[^]*fit version 2 of forage's rules, and this run has version 1/,
  );
  await expect(load("world.depth")).rejects.toThrow(/Choose from width, height\.$/);
});

test("a plug-in that is listed twice is refused where it is written", async () => {
  const path = "./examples/plugins/digestion.ts";

  await expect(loadScenario(forage, { set: [`plugins=[${path}, ${path}]`] })).rejects.toThrow(
    /^--set plugins=.*: a plug-in called "digestion" is listed already/,
  );
});
