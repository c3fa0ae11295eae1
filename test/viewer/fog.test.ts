// A person's page is told only what the game's view allows, until the match is over.
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadGame, playMatch, serveMatch } from "../../src/index.ts";
import { ROOT } from "../support/cli.ts";
import { PATIENTLY, serving } from "./matches.ts";
import { chromium, press, shows, useChromium } from "./pages.ts";

const SONAR = join(ROOT, "examples/sonar.ts");
const SEED = 918273645;
const open = useChromium();

/** Listens as a page does, and keeps every byte. */
async function listenAt(url: string) {
  const token = /"token":"(\w+)"/.exec(await (await fetch(url)).text())![1];
  const at = (route: string) => new URL(`${route}?token=${token}`, url);
  const page = {
    heard: "",
    asked: (turn: number) =>
      expect.poll(() => page.heard, PATIENTLY).toContain(`"turn":${turn},"state"`),
    send: (player: number, turn: number) =>
      fetch(at("orders"), {
        method: "POST",
        headers: { origin: new URL(url).origin },
        body: JSON.stringify({ player, turn, orders: {} }),
      }),
  };
  const listening = (await fetch(at("live"))).body!.pipeThrough(new TextDecoderStream());
  const ended = listening.pipeTo(
    new WritableStream({ write: (text) => void (page.heard += text) }),
  );
  return Object.assign(page, { ended });
}

async function sonarFor(people: string[]) {
  const game = await loadGame(SONAR);
  const urls: string[] = [];
  const site = await serveMatch({ port: 0, onOwnPage: (_name, url) => urls.push(url) });
  onTestFinished(() => site.close());
  const seated = people.map((name) => site.human({ name, kind: "human", source: "", hash: "" }));
  const sailor = ({ log }) => (log("a secret log"), { sail: 0.125 });
  const players = [...seated, sailor].slice(0, 2);
  const result = playMatch({
    game,
    players,
    seed: SEED,
    config: { turns: 2 },
    record: site.record,
  });
  const places = game
    .create({ seed: SEED })
    .snapshot()
    .submarines.map(({ x }) => String(x).slice(0, 4));
  return { site, urls, result, places };
}

test("a page learns the seed, the rival's place, orders and logs only at the end", async () => {
  const { site, result, places } = await sonarFor(["me"]);
  const secrets = [String(SEED), places[1], "0.125", "a secret log"];
  const page = await listenAt(site.url);
  await page.asked(0);
  await page.send(0, 0);
  await page.asked(1);

  expect(page.heard).toContain(places[0]);
  for (const secret of secrets) expect(page.heard).not.toContain(secret);

  await page.send(0, 1);
  await Promise.all([result, page.ended]);
  for (const secret of secrets) expect(page.heard).toContain(secret);
});

test("two people each have a page, and neither can play for the other", async () => {
  const { site, urls, result, places } = await sonarFor(["one", "two"]);
  await expect.poll(() => urls).toHaveLength(2);
  const [front, ...pages] = await Promise.all([site.url, ...urls].map(listenAt));
  await Promise.all(pages.map((page) => page.asked(0)));

  const knows = ({ heard }) => places.map((place) => heard.includes(place));
  expect([front, ...pages].map(knows)).toEqual([
    [false, false],
    [true, false],
    [false, true],
  ]);
  expect([(await front.send(0, 0)).status, (await pages[1].send(0, 0)).status]).toEqual([409, 409]);

  for (const turn of [0, 1]) {
    await Promise.all(pages.map((page) => page.asked(turn)));
    await Promise.all(pages.map((page, player) => page.send(player, turn)));
  }
  await Promise.all([result, front.ended]);
  expect(knows(front)).toEqual([true, true]);
});

describe.skipIf(!chromium)("in the browser", () => {
  test("a person plays blind, and then sees the match whole", async () => {
    const run = await serving(["run", SONAR, "human", "random", "--set", "turns=2", "--events"]);
    const page = await open(run.url);
    await press(page, /Send turn 0/);
    await shows(page, ".send", "Send turn 1");
    expect(run.output.stdout).toBe("");

    await press(page, /Send turn 1/);

    await shows(page, ".badge", "Not verified");
    await expect.poll(() => run.output.stdout, PATIENTLY).toContain("sail player=1");
  });
});
