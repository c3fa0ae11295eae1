import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { ergon, scratch, startErgon } from "../support/cli.ts";

const tank = (more = "") => `
import { defineGame } from "ergon-arena";
import * as z from "zod";
export default defineGame({
  name: "tank", summary: "", rulesVersion: 1, seats: { min: 0, max: 1 }, causes: ["inflow"],
  config: z.object({ inflow: z.number().default(2) }),
  presets: { flood: { inflow: 3 } },
  state: z.object({ turn: z.number(), level: z.number() }),
  orders: z.object({}),
  create: () => ({ turn: 0, level: 0 }),
  step(tank, _, { config, ledger }) {
    tank.level += config.inflow;
    ledger.post(0, "inflow", config.inflow);
    return [];
  },
  energy: ({ level }) => [level],
  scores: () => [],
  ending: ({ level }) => (level >= 6 ? "full" : null),
  briefing: () => "",
  ...{ ${more} },
});`;

const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");

test("a game with no census runs to its own ending, and reports its energy", async () => {
  const cwd = scratch({ "tank.ts": tank() });
  const { stdout } = await ergon(["sim", "tank.ts", "--csv", "a.csv", "--replay", "a.jsonl"], {
    cwd,
  });
  expect(stdout).toContain('tank ran for 3 ticks, to its ending "full".');
  expect(stdout).toMatch(/inflow +\+6\nclosing +6\n/);
  expect(read(cwd, "a.csv")).toBe("tick,species,energy\n1,all,2\n2,all,4\n3,all,6\n");
  expect((await ergon(["verify", "a.jsonl", "--game", "tank.ts"], { cwd })).code).toBe(0);
});

test("its census, stocks and individuals become tidy data, in which names stay text", async () => {
  const cwd = scratch({
    "tank.ts": tank(`
      census: ({ level }) => ({
        total: { seed: 9, level },
        groups: { "=1+1": { level, "deaths.aged": 1 }, b: { "traits.a.b.mean": 2, "traits.a.b.sd": 0.5 } },
        stocks: { "@weed": 0.1 * level },
      }),
      individuals: ({ turn }) => (turn < 2 ? [] : [{ id: 7, species: "b", parent: null }]),`),
  });
  const files = ["--csv", "a.csv", "--food-csv", "f.csv", "--agent-csv", "i.csv"];
  const words = ["sim", "./tank.ts", "--preset", "flood", "--seed", "1", "--json", ...files];
  expect((await ergon(words, { cwd })).json()).toMatchObject({
    seed: 1,
    ticks: 2,
    level: 6,
    species: [{ name: "=1+1", deaths: { aged: 1 } }, { traits: { "a.b": { mean: 2, sd: 0.5 } } }],
    foods: [{ name: "@weed" }],
  });
  expect(read(cwd, "a.csv")).toContain(
    "tick,species,level,deaths.aged,traits.a.b.mean,traits.a.b.sd\n1,'=1+1,3,1,,\n1,b,,,2,0.5\n",
  );
  expect(read(cwd, "f.csv")).toBe("tick,food,stock\n1,'@weed,0.3\n2,'@weed,0.6\n");
  expect(read(cwd, "i.csv")).toBe("tick,id,species,parent\n2,7,b,\n");
});

test.each([
  [["duel"], "", "duel needs 2 players"],
  [["tank.ts", "--agent-csv", "a.csv"], "", "lists no individuals"],
  [["tank.ts"], "census: () => ({ level: 1 })", "in what census gave"],
])("%j %s is refused", async (words, more, message) => {
  const { code, stderr } = await ergon(["sim", ...words], {
    cwd: scratch({ "tank.ts": tank(more) }),
  });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("a match with no replay works out no frames", async () => {
  const cwd = scratch({
    "tank.ts": tank('scores: () => [0], scene() { throw new Error("drawn"); }'),
  });
  expect((await ergon(["run", "./tank.ts", "idle", "--no-replay", "--events"], { cwd })).code).toBe(
    0,
  );
});

test.skipIf(process.platform === "win32")(
  "a second Ctrl-C ends a turn that never does",
  async () => {
    const endless =
      "step() { for (let at = 0; ; ) if (Date.now() > at) at = Date.now() + 500, console.log('busy'); }";
    const { child, output, done } = startErgon(["sim", "tank.ts"], {
      cwd: scratch({ "tank.ts": tank(endless) }),
    });
    const printed = (text) =>
      vi.waitFor(() => expect(output.stderr).toContain(text), { timeout: 60_000 });
    await printed("busy\n".repeat(4));
    child.kill("SIGINT");
    await printed("Press Ctrl-C again");
    child.kill("SIGINT");
    expect((await done).code).toBe(130);
    expect(output.stderr).not.toContain("debugger");
  },
);
