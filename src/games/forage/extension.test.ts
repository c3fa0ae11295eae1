// Follows the manual's recipe for a new component and processor: each is listed, and no more.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { forage } from "./game.ts";

vi.mock("./components/index.ts", async (original) => {
  const lists = await original();
  const { stomach } = await import("./fixtures/stomach.ts");
  return {
    ...lists,
    AGENT_COMPONENTS: { ...lists.AGENT_COMPONENTS, stomach },
    COMPONENTS: { ...lists.COMPONENTS, stomach },
  };
});

vi.mock("./processors/index.ts", async (original) => {
  const { schedule } = await import("./ecs/processor.ts");
  const { digestion } = await import("./fixtures/digestion.ts");
  return { PROCESSORS: schedule([...(await original()).PROCESSORS, digestion]) };
});

test("a new component and processor work with no other change", () => {
  const config = forage.resolveConfig({
    blueprints: { cow: { vitality: {}, stomach: { meal: 8 } }, statue: { vitality: {} } },
    populations: ["cow", "statue"].map((blueprint) => ({ blueprint, count: 1 })),
  });
  const world = forage.create({ seed: 1, config });
  world.step([]);
  expect(world.snapshot().agents).toMatchObject([{ energy: 55, undigested: 3 }, { energy: 50 }]);

  const copy = forage.restore(world.snapshot(), { seed: 1, config });
  expect(copy.hash()).toBe(world.hash());
  copy.step([]);
  expect(copy.ledger()[0]).toMatchObject({ closing: 58, flows: { harvest: 3 } });
  expect(forage.briefing(config)).toContain("| stomach.digestPerTick | 0.5 |");
});

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("the manual prints this very example", () => {
  for (const file of ["stomach", "digestion"]) {
    expect(read("../../../docs/forage.md")).toContain(read(`fixtures/${file}.ts`));
  }
});

test("the manual has every blueprint key, with its default", () => {
  const { human, bush } = forage.resolveConfig().blueprints;
  const manual = read("../../../docs/forage.md").replace(/ +/g, " ");
  for (const [component, settings] of Object.entries({ ...human, ...bush })) {
    for (const [key, value] of Object.entries(settings)) {
      expect(manual).toContain(`| \`${component}.${key}\` | ${value} |`);
    }
  }
});
