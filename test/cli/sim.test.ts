import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { ergon, ROOT, scratch, startErgon } from "../support/cli.ts";

const example = (name) => join(ROOT, "examples/scenarios", `${name}.yaml`);
const sim = (words, cwd?) => ergon(["sim", "--seed", "1", ...words], cwd && { cwd });
const report = async (words, cwd?) => (await sim([...words, "--json"], cwd)).json();

function readCsv(folder, name = "out.csv") {
  const text = readFileSync(join(folder, name), "utf8");
  expect(text.endsWith("\n")).toBe(true);
  const [header, ...rows] = text
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(header.map((key, i) => [key, row[i]])));
}

test("the summary gives survival, energy, harvests, recoveries and the ledger of each species", async () => {
  const { code, stdout } = await sim([example("two-species"), "--ticks", "200"]);
  expect(code).toBe(0);
  expect(stdout).toContain("60 of 60 agents are alive after 200 ticks.");
  expect(stdout).toMatch(
    /Species +Alive +Dead +Mean energy +Harvests +Recoveries.*\ncautious +30 +0 .*\nbold +30 +0 /,
  );
  expect(stdout).toMatch(/Energy +cautious +bold\nopening +1500 +1500\n/);
});

test("--json holds totals that its species add up to, and books that balance", async () => {
  const json = await report([example("two-species"), "--ticks", "205"]);
  expect(json).toMatchObject({ seed: 1, ticks: 205, status: "finished", alive: 60, dead: 0 });
  expect(json.species[0].harvests + json.species[1].harvests).toBe(json.harvests);
  for (const { ledger, meanEnergy, alive } of json.species) {
    expect(Object.values(ledger.flows).reduce((a, b) => a + b, ledger.opening)).toBeCloseTo(
      ledger.closing,
    );
    expect(meanEnergy * alive).toBeCloseTo(ledger.closing);
  }
});

test("the built-in scenario's file is the built-in scenario", async () => {
  const [builtIn, fromFile] = await Promise.all([report([]), report([example("built-in")])]);
  expect(builtIn.ticks).toBe(1000);
  expect(fromFile).toEqual(builtIn);
});

test("in the famine the food runs out and everyone starves", async () => {
  const json = await report([example("famine"), "--ticks", "2000"]);
  expect(json).toMatchObject({ alive: 0, dead: 50, meanEnergy: 0, harvests: 200 });
});

test("--set reaches the blueprints that extend the one it changes", async () => {
  const set = ["--set", "blueprints.human.vitality.energy=20", "--set", "populations.1.count=5"];
  const { species } = await report([example("two-species"), ...set, "--ticks", "0"]);
  expect(species).toMatchObject([
    { alive: 30, meanEnergy: 20 },
    { alive: 5, meanEnergy: 20 },
  ]);
});

test.each(["out.jsonl", "out.jsonl.gz"])(
  "recording %s changes no result, and verifies from mid-turn",
  async (file) => {
    const cwd = scratch();
    const words = [example("two-species"), "--ticks", "37"];
    const [plain, recorded] = await Promise.all([
      report(words),
      report([...words, "--csv", "out.csv", "--replay", file], cwd),
    ]);
    expect(recorded).toEqual({ ...plain, csv: "out.csv", replay: file });
    expect((await ergon(["verify", file], { cwd })).code).toBe(0);

    const rows = readCsv(cwd);
    expect(rows.map(({ tick, species }) => tick + species)).toEqual(
      Array.from({ length: 37 }, (_, i) => [`${i + 1}cautious`, `${i + 1}bold`]).flat(),
    );
    expect(Number(rows.at(-1).harvests)).toBe(plain.species[1].harvests);
  },
);

test("--every keeps each nth tick and the last", async () => {
  const cwd = scratch();
  await sim(["--ticks", "25", "--every", "10", "--csv", "new/out.csv"], cwd);
  expect(readCsv(cwd, "new/out.csv").map(({ tick }) => tick)).toEqual(["10", "20", "25"]);
});

test("a name with a comma or a quote is escaped in the CSV", async () => {
  const name = `'big, "red"'`;
  const cwd = scratch({
    "s.yaml": `blueprints: { ${name}: { extends: human } }\npopulations: [{ blueprint: ${name}, count: 1 }]`,
  });
  await sim(["s.yaml", "--ticks", "1", "--csv", "out.csv"], cwd);
  expect(readFileSync(join(cwd, "out.csv"), "utf8")).toContain('\n1,"big, ""red""",1,0,48,');
});

test("the three CSVs and --json tell the same story of a population that breeds", async () => {
  const cwd = scratch({
    "s.yaml": `
blueprints:
  deer:
    extends: human
    breeding: { atEnergy: 55, childEnergy: 20 }
    ageing: { lifespanTicks: 80 }
    heredity: { traits: { motion.walkSpeed: { spread: 0.5, min: 1, max: 3 } } }
populations: [{ blueprint: deer, count: 20 }, { blueprint: human, count: 2 }, { blueprint: bush, count: 40 }]`,
  });
  const files = ["--csv", "out.csv", "--food-csv", "food.csv", "--agent-csv", "agents.csv"];
  const { species, foods } = await report(["s.yaml", "--ticks", "100", ...files], cwd);
  const deer = species.find(({ name }) => name === "deer");
  const { mean } = deer.traits["motion.walkSpeed"];
  const last = (rows) =>
    rows.filter(({ tick, species = "deer" }) => tick === "100" && species === "deer");
  expect(deer.deaths.aged).toBeGreaterThan(0);
  expect(20 + deer.births - deer.deaths.aged - deer.deaths.starved).toBe(deer.alive);

  const [row] = last(readCsv(cwd));
  expect(Object.keys(row).slice(0, 8).join()).toBe(
    "tick,species,alive,dead,meanEnergy,harvests,recoveries,inSurvivalMode",
  );
  expect([+row.births, +row["deaths.aged"]]).toEqual([deer.births, deer.deaths.aged]);
  expect(+row["traits.motion.walkSpeed.mean"]).toBeCloseTo(mean, 8);
  expect(last(readCsv(cwd, "food.csv"))).toEqual([
    { tick: "100", food: "bush", stock: String(foods[0].stock) },
  ]);

  const agents = readCsv(cwd, "agents.csv");
  const speeds = last(agents).map((agent) => +agent["traits.motion.walkSpeed"]);
  expect(speeds.reduce((a, b) => a + b) / deer.alive).toBeCloseTo(mean, 8);
  const byId = new Map(agents.map((agent) => [agent.id, agent]));
  const children = [...byId.values()].filter(({ parent }) => parent !== "");
  expect(children).toHaveLength(deer.births);
  for (const { parent, generation } of children)
    expect(+byId.get(parent).generation + 1).toBe(+generation);
});

test("--rules and a scenario's plug-ins reach the replay", async () => {
  const cwd = scratch();
  const headerOf = async (...words) => {
    expect((await sim([...words, "--ticks", "1", "--replay", "a.jsonl"], cwd)).code).toBe(0);
    return JSON.parse(readFileSync(join(cwd, "a.jsonl"), "utf8").split("\n")[0]);
  };
  expect(await headerOf("--rules", "1")).toMatchObject({ rulesVersion: 1 });
  expect(await headerOf(join(ROOT, "examples/plugins/cattle.yaml"))).toMatchObject({
    plugins: [expect.any(String)],
  });
});

test.skipIf(process.platform === "win32")(
  "a long run shows progress, and Ctrl-C leaves files that can be read",
  async () => {
    const cwd = scratch();
    const words = [
      "sim",
      "--ticks",
      "1e8",
      "--csv",
      "out.csv",
      "--replay",
      "out.jsonl.gz",
      "--json",
    ];
    const { child, output, done } = startErgon(
      [...words, "--set", "match.ticksPerTurn=500", "--set", "populations.0.count=2"],
      { cwd },
    );
    await vi.waitFor(() => expect(output.stderr).toContain("/100000000 ticks"), {
      timeout: 60_000,
    });
    child.kill("SIGINT");
    const { code, json } = await done;
    expect([code, json().status]).toEqual([130, "stopped"]);
    expect(readCsv(cwd)).toHaveLength(json().ticks);
    expect((await ergon(["verify", "out.jsonl.gz"], { cwd })).code).toBe(0);
  },
);

describe("bad input exits 2 with its place and cause, and writes nothing", () => {
  test.each([
    [
      "blueprints:\n  human:\n    vitality:\n      enrgy: 5",
      's.yaml:4: blueprints.human.vitality.enrgy is not a known key. Did you mean "energy"?',
    ],
    [
      "populations:\n  - count: 3\n    blueprint: humn",
      's.yaml:3: populations.0.blueprint cannot be "humn"',
    ],
    [
      "blueprints:\n  a:\n    extends: b\n  b:\n    extends: a",
      "s.yaml:5: blueprints.b.extends makes a loop: b extends a extends b.",
    ],
    [
      "blueprints:\n  Human:\n    intelligence:\n      senseRadius: 9\n      safe_energy: '20'",
      "s.yaml:5: blueprints.human.intelligence.safeEnergy must be more than lowEnergy (30)",
    ],
    [
      "populations:\n  - blueprint: bush\n    at:\n      - [1, 1]\n      - [1, 200]",
      "s.yaml:5: populations.0.at.1 is (1, 200), which is outside the world",
    ],
  ])("%j", async (scenario, message) => {
    const cwd = scratch({ "s.yaml": scenario });
    const { code, stdout, stderr } = await sim(["s.yaml", "--csv", "out.csv"], cwd);
    expect([code, stdout, existsSync(join(cwd, "out.csv"))]).toEqual([2, "", false]);
    expect(stderr).toContain(message);
  });

  test.each([
    [["--every", "5"], "needs --csv"],
    [["s.yaml", "--config", "s.yaml"], "Give one of them"],
    [["s.yaml", "--csv", "./s.yaml"], "a file of their own"],
    [["--csv", "s.yaml/out.csv"], "cannot write"],
    [["--ticks", "1.5"], "whole number"],
  ])("%j", async (words, message) => {
    const cwd = scratch({ "s.yaml": "world: {}" });
    const { code, stderr } = await sim(words, cwd);
    expect([code, readFileSync(join(cwd, "s.yaml"), "utf8")]).toEqual([2, "world: {}"]);
    expect(stderr).toContain(message);
  });
});

test("what a plug-in throws is told with its file and line", async () => {
  const plugin = readFileSync(join(ROOT, "examples/plugins/digestion.ts"), "utf8");
  const line = plugin.split("\n").findIndex((text) => text.includes("undigested[row] -=")) + 1;
  const cwd = scratch({
    "cattle.yaml": readFileSync(join(ROOT, "examples/plugins/cattle.yaml")),
    "digestion.ts": plugin.replace("undigested[row] -=", "agents.undigsted[row] -="),
  });

  const { code, stderr } = await ergon(["sim", "cattle.yaml"], { cwd });

  expect(code).toBe(2);
  expect(stderr).toMatch(
    new RegExp(`^digestion.ts:${line}: .*"rumination", in tick 1, threw TypeError`),
  );
});

test("a report names the settings that differ, and those that changed as it ran", async () => {
  const scenario = `changes:
  - { tick: 5, set: { blueprints.bush.harvestable.regrowTicks: 9 } }
  - { tick: 50, set: { blueprints.bush.harvestable.regrowTicks: 1 } }`;
  const cwd = scratch({ "dry.yaml": scenario });
  const words = "sim dry.yaml --set world.width=200 --ticks 10 --html a.html";

  await ergon(words.split(" "), { cwd });

  const notices = readFileSync(join(cwd, "a.html"), "utf8").match(/<p class="notice">.*?<\/p>/g);
  expect(notices.map((notice) => notice.replace(/<.*?>/g, ""))).toEqual([
    "Changed: world.width=200",
    "Changed while it ran: blueprints.bush.harvestable.regrowTicks=9 from tick 5",
  ]);
});
