import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/cli.ts";
import { forage } from "../../games/forage/game.ts";
import { recordSimulation } from "../record.ts";
import { histogramOf } from "./histogram.ts";
import { Series } from "./series.ts";

async function reportOn(options) {
  const html = join(scratch(), "report.html");
  await recordSimulation({ game: forage, seed: 1, html, ...options });
  const page = readFileSync(html, "utf8");
  expect(page).not.toMatch(/NaN|Infinity|undefined|<script/);
  return page;
}

test("a report has the populations, a phase plot and the books, and its names stay text", async () => {
  const page = await reportOn({
    ticks: 50,
    title: "<script>",
    config: {
      blueprints: { "<i>": { extends: "human" } },
      populations: ["human", "<i>", "bush"].map((blueprint) => ({ blueprint, count: 5 })),
    },
  });
  for (const part of [
    "10 of 10 agents are alive",
    "Populations over time",
    "&lt;i&gt; against human",
    "Closing",
  ])
    expect(page).toContain(part);
});

test("a species that dies out is said to", async () => {
  const human = {
    vitality: { energy: 10 },
    metabolism: { idling: 5, resting: 5, walking: 5, running: 5 },
  };
  const config = { blueprints: { human }, populations: [{ blueprint: "human", count: 3 }] };
  expect(await reportOn({ ticks: 20, config })).toMatch(/died out by tick [23]\b/);
});

test.each([{ ticks: 0 }, { ticks: 1 }, { ticks: 3, config: { populations: [] } }])(
  "a run with next to nothing in it has a report: %j",
  async (options) => {
    expect(await reportOn(options)).toContain("Seed 1");
  },
);

test("a long run keeps a bounded number of censuses, at even steps and with both ends", () => {
  const series = new Series();
  const world = { census: () => ({ total: { alive: 1 }, groups: {} }) };
  for (let tick = 0; tick <= 100_001; tick++) series.watch(world, tick);
  series.finish(world, 100_001);
  const evenly = Array.from({ length: 782 }, (_, i) => i * 128);
  expect(series.samples.map(({ tick }) => tick)).toEqual([...evenly, 100_001]);
});

test("a histogram counts each of a species' agents once, and spans their values", () => {
  const values = fc.array(
    fc.integer({ min: -1e6, max: 1e6 }).map((n) => n / 1000),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(values, (speeds) => {
      const deer = speeds.map((speed) => ({ species: "deer", "traits.speed": speed }));
      const world = { individuals: () => [...deer, { species: "wolf", "traits.speed": 5e3 }] };
      const { from, width, counts } = histogramOf(world, "deer", "speed");
      expect(counts.reduce((a, b) => a + b)).toBe(speeds.length);
      expect(from).toBeLessThanOrEqual(Math.min(...speeds));
      expect(from + width * (counts.findLastIndex(Boolean) + 1.001)).toBeGreaterThan(
        Math.max(...speeds),
      );
    }),
    { seed: 1 },
  );
});
