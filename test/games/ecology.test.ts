// The examples show what their headers and docs/ecology.md say they do.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { forage, loadScenario } from "../../src/index.ts";
import { ergon, ROOT, scratch } from "../support/cli.ts";
import { readPage } from "../support/manual.ts";

const FOLDER = join(ROOT, "examples/ecology");

/** The census, or what `look` gives, after every ten ticks. */
async function run(name, ticks, set = [], look = (world) => world.census()) {
  const { config } = await loadScenario(forage, { file: join(FOLDER, `${name}.yaml`), set });
  const world = forage.create({ seed: 1, config });
  return Array.from({ length: ticks / 10 }, () => {
    world.step([], { events: false });
    return look(world);
  });
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const late = (course) => course.slice(course.length / 2);
const numbers = (course, species) => course.map(({ groups }) => groups[species].alive);
const survivors = (course) =>
  Object.keys(course[0].groups).filter((name) => numbers(course, name).at(-1) > 0);
const stock = (course) => mean(late(course).map(({ stocks }) => Object.values(stocks)[0]));

test.each(readdirSync(FOLDER))("%s loads without a warning, and is in the manual", async (name) => {
  const warnings = [];
  await loadScenario(forage, { file: join(FOLDER, name), warn: (text) => warnings.push(text) });
  expect(warnings).toEqual([]);
  expect(readPage("docs/ecology.md")).toContain(name);
});

test.each([200, 400])(
  "%d bushes carry as many grazers as supply ÷ burn predicts",
  async (bushes) => {
    const course = await run("carrying-capacity", 3000, [`populations.1.count=${bushes}`]);
    expect(Math.abs(mean(numbers(late(course), "grazer")) / bushes - 1)).toBeLessThan(0.03);
  },
);

test("predator and prey cycle, and the hunters lag", async () => {
  const course = (await run("predator-prey", 12_000)).slice(200);
  const [prey, hunters] = ["grazer", "hunter"].map((name) => {
    const counts = numbers(course, name);
    const middle = mean(counts);
    return counts.map((count) => count - middle);
  });
  const bestShift = (later, from, to) => {
    const fits = Array.from({ length: to - from }, (_, i) =>
      mean(later.slice(from + i).map((value, at) => value * prey[at])),
    );
    return 10 * (from + fits.indexOf(Math.max(...fits)));
  };
  expect(survivors(course)).toEqual(["grazer", "hunter"]);
  expect(Math.abs(bestShift(prey, 120, 400) - 2300)).toBeLessThan(400);
  expect(Math.abs(bestShift(hunters, 0, 150) - 600)).toBeLessThan(200);
});

test.each([
  ["evolution", 1.3, 2.0],
  ["evolution-even", 2.6, 3.9],
])("in %s a speed of 2 evolves to between %d and %d", async (name, low, high) => {
  const speed = (await run(name, 10_000)).at(-1).total["traits.motion.walkSpeed.mean"];
  expect(speed).toSatisfy((value) => value >= low && value <= high);
});

test("those who store fat alone survive the seasons, and alone die out without them", async () => {
  expect(survivors(await run("winter", 3000))).toEqual(["plump"]);
  expect(survivors(await run("winter", 6000, ["climate.temperature.amplitude=0"]))).toEqual([
    "lean",
  ]);
});

test("the species that, alone, holds the food lower drives the other out", async () => {
  const thrifty = stock(await run("exclusion", 3000, ["populations.1.count=0"]));
  const spendthrift = stock(await run("exclusion", 3000, ["populations.0.count=0"]));
  expect(thrifty).toBeLessThan(spendthrift);
  expect(survivors(await run("exclusion", 5000))).toEqual(["thrifty"]);
});

test("grazers part about two to one between patches that yield two to one", async () => {
  const onTheLeft = (world) => mean(world.snapshot().agents.map(({ x }) => Number(x < 32)));
  const share = mean(late(await run("ideal-free", 6000, [], onTheLeft)));
  expect(share / (1 - share)).toSatisfy((ratio) => ratio >= 1.9 && ratio <= 2.2);
});

test("in a hard winter hoarding pays, and cooking pays more", async () => {
  const course = await run("larder", 6000);
  expect(survivors(course)).toEqual(["hoarder", "cook"]);
  expect(mean(numbers(late(course), "cook"))).toBeGreaterThan(
    mean(numbers(late(course), "hoarder")),
  );
});

test("the top of a food chain lives on, and spares the bottom", async () => {
  const [whole, topless] = [
    await run("food-chain", 5000),
    await run("food-chain", 5000, ["populations.2.count=0"]),
  ];
  expect(survivors(whole)).toEqual(["vole", "stoat", "owl"]);
  expect(mean(numbers(whole, "vole"))).toBeGreaterThan(1.3 * mean(numbers(topless, "vole")));
});

test("a sweep's path can reach into a trait", async () => {
  const set = ["blueprints.grazer.heredity.traits.motion.walkSpeed.upkeep=0.5"];
  const { config } = await loadScenario(forage, { file: join(FOLDER, "evolution.yaml"), set });
  expect(config.blueprints.grazer.heredity.traits).toEqual({
    "motion.walkSpeed": { spread: 0.2, min: 0.1, max: 6, upkeep: 0.5 },
  });
});

test("a change's values are read as any other setting's are", async () => {
  const keys = ["lowEnergy", "foresight", "whenNoFood"].map(
    (key) => `blueprints.human.intelligence.${key}`,
  );
  const set = `${keys[0]}: "12", ${keys[1]}: yes, ${keys[2]}: Roam, world.bodyTicks: null`;
  const file = join(scratch({ "s.yaml": `changes: [{ tick: 5, set: { ${set} } }]` }), "s.yaml");
  const { config } = await loadScenario(forage, { file });
  expect(Object.values(config.changes[0].set)).toEqual([12, true, "roam", null]);
});

test("the manual has every key of a blueprint with its default, and the example plug-in", () => {
  const pages = readPage("docs/forage.md") + readPage("docs/ecology-rules.md");
  const manual = pages.replace(/ +/g, " ");
  const known = Object.keys(
    forage.schemas.config.def.in.shape.blueprints.def.innerType.def.catchall.shape,
  );
  for (const component of known.filter((name) => name !== "extends")) {
    const { blueprints } = forage.resolveConfig({ blueprints: { one: { [component]: {} } } });
    for (const [key, value] of Object.entries(blueprints.one[component])) {
      const shown = typeof value === "string" ? value : JSON.stringify(value);
      expect(manual).toContain(`| \`${component}.${key}\` | ${shown} |`);
    }
  }
  expect(readPage("docs/plug-ins.md")).toContain(readPage("examples/plugins/digestion.ts"));
});

test.each([
  [
    "sim",
    "blueprints:\n  human:\n    breeding:\n      atEnergy: 95\n",
    0,
    "Warning: s.yaml:4: blueprints.human.breeding.atEnergy is 95, which no meal",
  ],
  [
    "sim",
    "blueprints:\n  rock: {}\npopulations:\n  - { blueprint: rock, count: 5 }\n",
    0,
    'Warning: s.yaml:4: populations.0.blueprint is "rock", which is neither',
  ],
  [
    "sim",
    "changes:\n  - tick: 5\n    set:\n      world.width: 9\n",
    2,
    "s.yaml:4: changes.0.set.world.width cannot change",
  ],
  [
    "run forage idle",
    "world: { width: 99 }\nmatch:\n  cellSize: 0.001\n",
    2,
    "s.yaml:3: match.cellSize divides the world into",
  ],
  [
    "run forage idle",
    "match: { maxTurns: 1 }\nworld: { width: 1e6, height: 1e6 }\n",
    2,
    "s.yaml:2: world is divided by match.cellSize",
  ],
])("%s says where a scenario is doubtful or wrong: %#", async (command, text, code, message) => {
  const cwd = scratch({ "s.yaml": text });
  const run = await ergon(
    [...command.split(" "), "--config", "s.yaml", "--set", "match.maxTurns=1"],
    { cwd },
  );
  expect([run.code, run.stderr]).toEqual([code, expect.stringContaining(message)]);
});
