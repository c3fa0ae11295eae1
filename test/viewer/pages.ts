// Opens the viewer in Chromium, and looks at it as a person would.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { replayPage } from "../../src/server/page.ts";
import { CHROMIUM_NAMES, launchChromium } from "../support/browser.ts";
import { scratch } from "../support/cli.ts";
import { program } from "../support/needs.ts";
import { PATIENTLY } from "./matches.ts";

export const chromium = program(...CHROMIUM_NAMES);

interface Visit extends BrowserContextOptions {
  /** Runs before the page's own script. */
  before?: () => void;
  /** Console errors that the test brings about. */
  expectsErrors?: RegExp;
}

/** Gives the function that opens a page. A console error there fails the test. */
export function useChromium(): (url: string, visit?: Visit) => Promise<Page> {
  let browser: Promise<Browser> | undefined;
  afterAll(async () => (await browser)?.close());
  return async (url, { before, expectsErrors, ...options } = {}) => {
    browser ??= launchChromium(chromium!);
    // Few pixels, and a replay that opens paused, spare a machine that draws in software.
    const usual = {
      viewport: { width: 860, height: 480 },
      deviceScaleFactor: 0.5,
      reducedMotion: "reduce",
    } as const;
    const page = await (await browser).newPage({ ...usual, ...options });
    const errors: string[] = [];
    page.setDefaultTimeout(PATIENTLY.timeout);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(errors.filter((error) => !expectsErrors?.test(error))).toEqual([]);
    });
    if (before) await page.addInitScript(before);
    await page.goto(url);
    return page;
  };
}

/** The address on disk of a replay's exported page. */
export function exported(replay: string, name?: string): string {
  const folder = scratch({ "page.html": replayPage(replay, name) });
  return pathToFileURL(join(folder, "page.html")).href;
}

/** Waits until the first element that matches holds this text. */
export async function shows(page: Page, selector: string, text: string): Promise<void> {
  await expect.poll(() => page.locator(selector).first().textContent(), PATIENTLY).toContain(text);
}

export function press(page: Page, button: string | RegExp): Promise<void> {
  return page.getByRole("button", { name: button, exact: true }).click();
}

/** The stage's pixels, once it has drawn this turn with its real motion. */
export async function pictureOf(page: Page, turn: number): Promise<string> {
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  const stage = page.locator(`canvas[aria-label="The match in turn ${turn}"][aria-busy=false]`);
  return stage.evaluate(async (canvas: HTMLCanvasElement) => {
    const digest = await crypto.subtle.digest(
      "SHA-1",
      new TextEncoder().encode(canvas.toDataURL()),
    );
    return new Uint8Array(digest).join();
  });
}

/** The sum of the stage's red, green and blue. */
export function brightnessOf(page: Page): Promise<number> {
  return page.locator(".screen canvas").evaluate((stage: HTMLCanvasElement) => {
    const copy = new OffscreenCanvas(stage.width, stage.height).getContext("2d")!;
    copy.drawImage(stage, 0, 0);
    const { data } = copy.getImageData(0, 0, stage.width, stage.height);
    return data.reduce((sum, value, index) => (index % 4 === 3 ? sum : sum + value), 0);
  });
}
