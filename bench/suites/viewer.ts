// The viewer in headless Chromium, which draws WebGL in software.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { forage, playMatch, salvage, serveReplays, type MatchOptions } from "ergon-arena";
import type { Browser, Page } from "playwright-core";
import { CHROMIUM_NAMES, launchChromium } from "../../test/support/browser.ts";
import { program } from "../../test/support/needs.ts";
import { median, report } from "../measure.ts";

const DRAWN = ".screen canvas[aria-busy=false]";
const OPENINGS = 5;
const SEEKS = 41;
const CROWD = 10_000;
/** A frame is a sixtieth of a second of the match, however long software takes to draw it. */
const FRAMES = 200;

/** Runs in the page before its own script. It is text, as this file is compiled without the DOM. */
const PROBES = `
  const nextFrame = requestAnimationFrame.bind(window);
  window.probe = { frames: 0, steadyClock: false };
  let nowMs;
  window.requestAnimationFrame = (tick) => nextFrame((realMs) => {
    probe.frames += 1;
    nowMs = probe.steadyClock ? nowMs + 1000 / 60 : realMs;
    tick(nowMs);
  });
  probe.drawn = () => new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector("${DRAWN}")) return;
      watcher.disconnect();
      done(performance.now());
    });
    watcher.observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
  });
  probe.opened = probe.drawn();
  probe.seek = async (share) => {
    const timeline = document.querySelector(".timeline input");
    const start = performance.now();
    timeline.value = timeline.max * share;
    timeline.dispatchEvent(new Event("input"));
    return (await probe.drawn()) - start;
  };
`;

async function record(path: string, options: MatchOptions): Promise<void> {
  const lines: string[] = [];
  await playMatch({ ...options, record: (_line, text) => void lines.push(`${text}\n`) });
  writeFileSync(path, lines.join(""));
}

/** Opens a replay, paused, in a tab with an empty cache. */
async function open(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(PROBES);
  await page.goto(`${url}#turn=0`);
  await page.waitForSelector(".badge.verified");
  return page;
}

async function timeOpening(browser: Browser, url: string): Promise<void> {
  const times: number[] = [];
  while (times.length < OPENINGS) {
    const page = await open(browser, url);
    times.push(await page.evaluate<number>("probe.opened"));
    await page.close();
  }
  report("300-turn salvage replay, to its first picture", median(times), "ms", { atMost: 1000 });
}

async function timeSeeks(browser: Browser, url: string): Promise<void> {
  const page = await open(browser, url);
  const times: number[] = [];
  while (times.length < SEEKS) {
    // Lets the last picture reach the screen.
    await page.waitForTimeout(250);
    times.push(await page.evaluate<number>(`probe.seek(${(0.99 + times.length * 0.618) % 1})`));
  }
  report("  a seek, to its picture: median", median(times), "ms", { atMost: 50 });
  report("  the first, to the far end", times[0], "ms", { atMost: 50 });
  report("  the slowest", Math.max(...times), "ms", { atMost: 50 });
  await page.close();
}

async function timeCrowd(browser: Browser, url: string): Promise<void> {
  const page = await open(browser, url);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.evaluate("probe.frames = 0; probe.steadyClock = true");
  await page.keyboard.press("Space");
  await page.waitForFunction(`probe.frames >= ${FRAMES}`, null, { polling: 200, timeout: 120_000 });
  const { metrics } = await tools.send("Performance.getMetrics");
  const frames = await page.evaluate<number>("probe.frames");
  const seconds = metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN;
  report("10,000 forage agents playing, script time a frame", (1000 * seconds) / frames, "ms", {
    atMost: 8,
  });
  await page.close();
}

/** The built-in scenario, grown at the same density. */
function crowd(): MatchOptions {
  const side = Math.round(128 * Math.sqrt(CROWD / 50));
  const populations = [
    { blueprint: "human", count: CROWD },
    { blueprint: "bush", count: CROWD / 2 },
  ];
  const config = { world: { width: side, height: side }, populations, match: { maxTurns: 6 } };
  return { game: forage, players: [], seed: 1, config };
}

const chromium = program(...CHROMIUM_NAMES);
if (chromium) {
  const folder = mkdtempSync(join(tmpdir(), "ergon-bench-"));
  await record(join(folder, "salvage.jsonl"), {
    game: salvage,
    players: ["gatherer", "raider"],
    seed: 7,
  });
  await record(join(folder, "crowd.jsonl"), crowd());
  const site = await serveReplays(folder, { port: 0 });
  const browser = await launchChromium(chromium);
  try {
    console.log(`  Chromium ${browser.version()}`);
    await timeOpening(browser, `${site.url}?replay=salvage.jsonl`);
    await timeSeeks(browser, `${site.url}?replay=salvage.jsonl`);
    await timeCrowd(browser, `${site.url}?replay=crowd.jsonl`);
  } finally {
    await browser.close();
    await site.close();
    rmSync(folder, { recursive: true });
  }
}
