import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { expect, onTestFinished, test } from "vitest";
import { publish, tournament, verifyLeague } from "../../dist/node/index.js";
import { replaysIn, resultsOfVersion1, run, SHORT } from "../league/league.test-kit.ts";
import { CHROMIUM_NAMES, launchChromium } from "../support/browser.ts";
import { scratch } from "../support/cli.ts";
import { program } from "../support/needs.ts";

const SEED = 7351962840173529;
const TELLING_BOT = `let turn = 0;
export default () => {
  console.log("SECRET log");
  if (turn++ === 2) throw new Error("SECRET error");
  return {};
};`;

function everythingIn(folder: string): string {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map(({ parentPath, name }) => {
      const bytes = readFileSync(join(parentPath, name));
      return `${name}\n${name.endsWith(".gz") ? gunzipSync(bytes) : bytes}`;
    })
    .join("\n");
}

const summaryIn = (folder: string) =>
  JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));

test("a site has the league's standings and none of its secrets, and verifies", async () => {
  const cwd = scratch({ "SECRET/ann.ts": TELLING_BOT, "site/CNAME": "mine" });
  const [cup, site] = [join(cwd, "cup"), join(cwd, "site")];
  const players = ["random", "charger", `${cwd}/SECRET/ann.ts`];
  const set = [SHORT.split(" ")[1]];
  await tournament({ game: "duel", players, set, pairs: 3, seed: SEED, out: cup, workers: 1 });
  expect(everythingIn(cup).match(/SECRET \w+/g)).toEqual(
    expect.arrayContaining(["SECRET log", "SECRET error"]),
  );

  expect((await run("publish cup --out site --json", { cwd })).json()).toMatchObject({
    site: "site",
    replays: 18,
  });
  expect(everythingIn(site).match(`SECRET|${cwd}|${SEED}`)?.[0]).toBeUndefined();
  expect(summaryIn(site)).toMatchObject({ seed: null, standings: summaryIn(cup).standings });
  expect((await run("verify site", { cwd })).code).toBe(0);
  await expect(tournament({ game: "duel", players, out: site })).rejects.toThrow(/published site/);

  const { digest } = await publish(cup, { out: site, closed: true });
  expect(summaryIn(site).seed).toBe(SEED);
  expect(everythingIn(site).includes("SECRET")).toBe(false);
  expect(readFileSync(join(site, "CNAME"), "utf8")).toBe("mine");
  expect(await verifyLeague(site)).toMatchObject({ status: "verified", digest });
  writeFileSync(join(site, "index.html"), "ann comes first");
  expect((await verifyLeague(site)).problems).toEqual([expect.stringMatching(/index\.html/)]);
});

test.each(["results-v1", "salvage-compare-v1", "forage-sweep-v1", "forage-tournament-v1"])(
  "%s, of the first release, can be published",
  async (fixture) => {
    const { site } = await publish(resultsOfVersion1(fixture), { out: scratch() });
    expect(await verifyLeague(site)).toMatchObject({ status: "verified" });
  },
);

test("nothing is written over other files, around the league, or from an edited one", async () => {
  const [cup, taken] = [resultsOfVersion1(), scratch({ "index.html": "mine" })];
  await expect(publish(cup, { out: taken })).rejects.toThrow(/index\.html: the site would replace/);
  expect(readdirSync(taken)).toEqual(["index.html"]);
  for (const out of [cup, join(cup, "..")])
    await expect(publish(cup, { out })).rejects.toThrow(/would be part of the site/);
  const [file] = replaysIn(cup);
  writeFileSync(file, gzipSync(String(gunzipSync(readFileSync(file))).replace("sniper", "snipe")));
  const out = join(taken, "new");
  await expect(publish(cup, { out })).rejects.toThrow(/not the replay that the league recorded/);
  expect(existsSync(out)).toBe(false);
});

const chromium = program(...CHROMIUM_NAMES);

test.skipIf(!chromium)("on a plain host, the standings lead to a match that verifies", async () => {
  const root = scratch();
  await publish(resultsOfVersion1(), { out: join(root, "deep/cup") });
  const { fetch } = new Hono().use(serveStatic({ root }));
  const port = await new Promise((resolve) => {
    const host = serve({ fetch, port: 0, hostname: "127.0.0.1" }, ({ port }) => resolve(port));
    onTestFinished(() => void host.close());
  });
  const browser = await launchChromium(chromium!);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${port}/deep/cup/`);
  await page.locator("a.count").first().click();
  await page.locator("tbody a").first().click();
  await page.getByRole("button", { name: "✓ Verified" }).waitFor({ timeout: 100_000 });
  expect(page.url()).toMatch(/\/deep\/cup\/matches\.html\?replay=replays\//);
});
