import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { tournament, verifyLeague } from "../../src/league/public.ts";
import { resultsOfVersion1, sql } from "./league.test-kit.ts";

// Built-in bots belong to one version of Ergon, so this plays the one that wrote the fixture.
const installed = vi.hoisted(() => ({ ERGON_VERSION: "", BUILT_IN_BOTS_VERSION: "" }));
vi.mock("../../src/core/version.ts", () => installed);
beforeEach(() => void (installed.ERGON_VERSION = installed.BUILT_IN_BOTS_VERSION = "0.1.0"));

const again = (out: string) =>
  tournament({ game: "duel", players: ["charger", "sniper"], pairs: 2, out });

test("results of format 1 verify, and give the standings that they gave when written", async () => {
  const out = resultsOfVersion1();
  const published = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));

  expect(await verifyLeague(out)).toMatchObject({ status: "verified", matches: 4, replays: 4 });
  expect(await again(out)).toMatchObject({ ...published, played: 0 });
});

test("a later Ergon with the same built-in bots goes on with them", async () => {
  installed.ERGON_VERSION = "9.0.0";

  expect(await again(resultsOfVersion1())).toMatchObject({ matches: 4, played: 0 });
});

test("one whose built-in bots have changed verifies them, but does not mix its own in", async () => {
  const out = resultsOfVersion1();
  installed.ERGON_VERSION = installed.BUILT_IN_BOTS_VERSION = "9.0.0";

  expect((await verifyLeague(out)).status).toBe("verified");
  await expect(again(out)).rejects.toThrow("built into Ergon 0.1.0, and this is Ergon 9.0.0.");
});

test("results of a later format are refused", async () => {
  const out = resultsOfVersion1();
  sql(out, "PRAGMA user_version = 2");

  await expect(again(out)).rejects.toThrow("have format 2, and this Ergon reads formats up to 1");
});
