// Recorded matches in Chromium, opened from disk as exported pages.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { duel, forage } from "../../src/portable.ts";
import { ergon, ROOT, scratch } from "../support/cli.ts";
import { answer, MOCK_KEYS, mockProvider } from "../support/mock-provider.ts";
import { replayOf } from "./matches.ts";
import { brightnessOf, chromium, exported, pictureOf, press, shows, useChromium } from "./pages.ts";

const open = useChromium();
const goldenDuel = await replayOf({ game: duel, players: ["sniper", "bomber"] });

const GOLDEN_PLAYERS = {
  duel: ["sniper", "bomber"],
  salvage: ["gatherer", "raider"],
  forage: ["random", "settler"],
};
const VERSIONS = GAMES.flatMap((game) => game.rulesVersions.map((n) => game.withRules(n)));

/** Every turn's, and then the result's. */
function pinnedHashes({ name, rulesVersion }): string[] {
  const file = rulesVersion === 1 ? name : `${name}.v${rulesVersion}`;
  const golden = readFileSync(join(ROOT, `test/games/fixtures/${file}.golden.txt`), "utf8");
  return golden.match(/\b[0-9a-f]{16}\b/g)!;
}

async function exportedRun(args: string[], files: Record<string, string> = {}): Promise<string> {
  const options = { cwd: scratch(files), env: MOCK_KEYS };
  expect(await ergon([...args, "--replay", "match.jsonl.gz"], options)).toMatchObject({ code: 0 });
  await ergon(["view", "match.jsonl.gz", "--html", "match.html"], options);
  return pathToFileURL(join(options.cwd, "match.html")).href;
}

describe.skipIf(!chromium)("a replay's page", () => {
  test.each(VERSIONS)(
    "$name $rulesVersion verifies, seeks, and draws each moment in its own way",
    async (game) => {
      const replay = await replayOf({ game, players: GOLDEN_PLAYERS[game.name] });
      const page = await open(`${exported(replay)}#turn=5`, { offline: true });
      await shows(page, ".badge", "✓ Verified");
      await shows(page, "#provenance", pinnedHashes(game).at(-1)!);
      const fifth = await pictureOf(page, 5);

      await press(page, "Next sub-step");
      const inside = await pictureOf(page, 5);
      await press(page, "Next turn");
      const sixth = await pictureOf(page, 6);
      await press(page, "Previous turn");

      expect(new Set([fifth, inside, sixth]).size).toBe(3);
      expect(await pictureOf(page, 5)).toBe(fifth);
    },
  );

  test("the rules and the built-in bots reach the pinned hashes in a browser", async () => {
    const entryPoints = [join(ROOT, "dist/portable/portable.js")];
    const bundle = await build({
      entryPoints,
      bundle: true,
      write: false,
      globalName: "ergon",
      logLevel: "error",
    });
    const page = await open("about:blank");
    await page.addScriptTag({ content: bundle.outputFiles[0].text });
    for (const { name, rulesVersion } of VERSIONS) {
      const hashes = await page.evaluate(
        async ({ name, rulesVersion, players }) => {
          const { playMatch, [name]: game } = window.ergon;
          const hashes: string[] = [];
          const record = (line) => void ("orders" in line && hashes.push(line.hash));
          const { hash } = await playMatch({
            game: game.withRules(rulesVersion),
            players,
            seed: 7,
            record,
          });
          return [...hashes, hash];
        },
        { name, rulesVersion, players: GOLDEN_PLAYERS[name] },
      );
      expect(hashes).toEqual(pinnedHashes({ name, rulesVersion }));
    }
  });

  test("the keyboard steps, plays to the end, and leaves a link in the address", async () => {
    const page = await open(exported(goldenDuel));
    await shows(page, ".clock", "Turn 0 of 10");
    for (const [key, clock] of [
      ["ArrowRight", "Turn 1 of 10 sub-step 0"],
      [".", "Turn 1 of 10 sub-step 1"],
      ["k", "Turn 5 of 10 sub-step 56"],
      ["k", "Turn 8 of 10 sub-step 47"],
    ]) {
      await page.keyboard.press(key);
      await shows(page, ".clock", clock);
    }
    await page.waitForURL(/#turn=8&substep=47$/);
    for (const key of ["]", "]", "]", "Space"]) await page.keyboard.press(key);
    await shows(page, ".outcome", "sniper wins");
  });

  test("an event seeks, and the panels and the camera follow", async () => {
    const page = await open(exported(goldenDuel));
    await press(page, /fires its focused phaser at range 41/);
    await shows(page, ".clock", "Turn 5 of 10 sub-step 56");
    await shows(page, ".score:nth-child(2) b", "65");
    await shows(page, "article[aria-label=sniper]", 'weapon: "focused"');

    await shows(page, ".ledger", "closing70.2");
    await page.getByLabel("The ledger's span").selectOption({ label: "in turn 5" });
    await shows(page, ".ledger", "opening70.2");

    await shows(page, ".hud", "ship 0");
    await press(page, "Select the next body");
    await shows(page, ".inspector", "Shields65 of 100");
    const pictures = [await pictureOf(page, 5)];
    for (const key of ["f", "+", "d"]) {
      await page.keyboard.press(key);
      pictures.push(await pictureOf(page, 5));
    }
    expect(new Set(pictures).size).toBe(4);

    await page.keyboard.press("f");
    await pictureOf(page, 5);
    await page.keyboard.press("Escape");
    await shows(page, ".inspector", "Click a body");
    await page.locator(".screen canvas").click();
    await shows(page, ".hud", "ship 1");
  });

  test("on a phone an event is whole, names its player, and brings the stage into view", async () => {
    const page = await open(exported(goldenDuel), { viewport: { width: 320, height: 560 } });
    const event = page.locator(".event", { hasText: "at range 41" });
    expect(await event.textContent()).toMatch(/^turn 5, sub-step 56sniper.*35 damage$/);
    expect(await event.evaluate((row) => row.scrollHeight <= row.clientHeight)).toBe(true);
    await event.click();
    expect((await page.locator(".screen").boundingBox())!.y).toBeGreaterThanOrEqual(0);

    await page.getByLabel("Which events").focus();
    await page.keyboard.press("k");
    await shows(page, ".clock", "Turn 8 of 10");
    expect(await page.getByLabel("Which events").inputValue()).toBe("all");
  });

  test("markup from a bot or a model stays text", async () => {
    const markup = (place: string) => `</script><b id="injected">${place}</b><!--`;
    const bot = `export default ({ log, draw }) => {
      log(${JSON.stringify(markup("log"))});
      draw.circle({ x: -100, y: 0 }, 30);
      return { move: ${JSON.stringify(markup("order"))} };
    };`;
    const mock = await mockProvider(() => answer({}, markup("reasoning")));
    const model = "llm:openai/mock,price.input=100,price.output=500";
    const flags = ["--llm-base-url", mock.url, "--set", "time.maxTurns=1"];
    const page = await open(
      await exportedRun(["run", "duel", "./bot.js", model, ...flags], { "bot.js": bot }),
    );

    await shows(page, ".log", markup("log"));
    await shows(page, ".given", "injected");
    await shows(page, ".conduct p.fault", "Rejected move");
    await shows(page, ".quote", markup("reasoning"));
    await shows(page, ".conduct", "120 tokens, $0.0200");
    await page.getByText("Prompt", { exact: true }).click();
    await shows(page, ".folded pre", mock.requests[0].prompt);
    expect(await page.locator("#injected").count()).toBe(0);

    const withDrawings = await pictureOf(page, 0);
    await press(page, "Show the bots' drawings");
    expect(await pictureOf(page, 0)).not.toBe(withDrawings);
  });

  test("an edited replay fails its badge, and its names stay text", async () => {
    const name = "</script><b id=injected>x";
    const page = await open(exported(goldenDuel.replaceAll('"sniper"', `"${name}"`), name));
    await shows(page, ".badge", "Does not verify");
    await shows(page, ".notices", "the file was edited after the match");
    await shows(page, ".score", name);
    expect(await page.locator("#injected").count()).toBe(0);
  });

  test("a replay of other rules plays from its frames, and says so", async () => {
    const page = await open(
      exported(goldenDuel.replace(/"rulesVersion":\d+/, '"rulesVersion":99')),
    );
    await shows(page, ".notices", "made by version 99 of duel's rules");
    await shows(page, ".badge", "Not verified");
    const first = await pictureOf(page, 0);
    await press(page, "Next turn");
    expect(await pictureOf(page, 1)).not.toBe(first);
  });

  test("frames that the scene cannot draw leave the panels working", async () => {
    const lines = goldenDuel
      .trim()
      .split("\n")
      .map((text) => JSON.parse(text));
    lines[0].rulesVersion = 99;
    lines[3].frame.scene = { vessels: [] };
    const page = await open(
      `${exported(lines.map((line) => JSON.stringify(line)).join("\n"))}#turn=3`,
    );
    await shows(page, ".notices", "cannot draw them");
    await page.keyboard.press("End");
    await shows(page, ".outcome", "sniper wins");
  });

  test("a game of one's own is drawn from its shapes", async () => {
    const game = join(ROOT, "examples/beacon.ts");
    const page = await open(await exportedRun(["run", game, "random", "idle", "--seed", "1"]));
    const first = await pictureOf(page, 0);
    await press(page, "Next turn");
    expect(await pictureOf(page, 1)).not.toBe(first);
    await shows(page, "#provenance", "does not have the rules of beacon");
  });

  test("without WebGL it says so, and draws much the same", async () => {
    const before = () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
      };
    };
    const config = { match: { maxTurns: 3 } };
    const url = exported(await replayOf({ game: forage, players: ["settler", "idle"], config }));
    const pages = [await open(`${url}#turn=1`, { before }), await open(`${url}#turn=1`)];
    await shows(pages[0], ".notices", "WebGL is off");
    await press(pages[0], "Dismiss");
    const brightness = [];
    for (const page of pages) {
      await pictureOf(page, 1);
      await press(page, "Next turn");
      await pictureOf(page, 2);
      brightness.push(await brightnessOf(page));
    }
    expect(brightness[0] / brightness[1]).toBeCloseTo(1, 1);
  });

  test("four tribes fit any width from a phone's to a desktop's", async () => {
    const players = ["settler", "random", "idle", "settler"];
    const replay = await replayOf({ game: forage, players, config: { match: { maxTurns: 100 } } });
    const page = await open(`${exported(replay)}#turn=100`);
    await shows(page, ".hud", "Energy");
    for (const width of [320, 820, 1240]) {
      await page.setViewportSize({ width, height: 480 });
      const spilling = await page
        .locator("html, .masthead, .scores, .transport, .clock, .panel")
        .evaluateAll((parts) =>
          parts
            .filter((part) => part.scrollWidth > part.clientWidth + 2)
            .map((part) => part.className),
        );
      expect({ width, spilling }).toEqual({ width, spilling: [] });
    }
  });
});
