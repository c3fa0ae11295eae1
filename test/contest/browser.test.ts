// A contest from its start to its final, as its people go through it.
import { readFileSync, writeFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { verifyLeague } from "ergon-arena";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { CHROMIUM_NAMES, launchChromium } from "../support/browser.ts";
import { scratch } from "../support/cli.ts";
import { program } from "../support/needs.ts";
import { startContest, talker } from "./contest.test-kit.ts";

const chromium = program(...CHROMIUM_NAMES);
const PHONE = { width: 360, height: 740 };

test.skipIf(!chromium)(
  "a teacher and two teams go from sign-up to a verified final",
  { timeout: 400_000 },
  async () => {
    const contest = await startContest({ title: "Class cup" });
    const browser = await launchChromium(chromium);
    onTestFinished(() => browser.close().then(contest.close));
    const faults = [];
    async function open(url: string, viewport = undefined) {
      const page = await browser.newPage({ viewport });
      page.setDefaultTimeout(100_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on(
        "console",
        (message) => /Security Policy/.test(message.text()) && faults.push(message.text()),
      );
      page.on("dialog", (dialog) => dialog.accept());
      await page.goto(url);
      return page;
    }
    const press = (page, name: string) => page.getByRole("button", { name }).first().click();
    const follow = (page, name: string) =>
      page.getByRole("link", { name, exact: true }).first().click();
    async function download(page, name: string) {
      const [saved] = await Promise.all([page.waitForEvent("download"), follow(page, name)]);
      return readFileSync(await saved.path());
    }
    async function upload(page, name: string, buffer: Buffer, verdict: string) {
      await page
        .locator("[type=file]")
        .setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
      await press(page, "Upload");
      await page
        .locator("#versions li", { hasText: name })
        .getByText(verdict, { exact: true })
        .waitFor();
    }

    const teacher = await open(contest.adminUrl);
    await teacher.getByLabel("Team names").fill("Red <Rockets>\n");
    await press(teacher, "Make their links");
    await press(teacher, "Make a sign-up link");
    await teacher
      .locator("#links", { hasText: "Sign-up" })
      .filter({ hasText: "Rockets" })
      .waitFor();
    const links = await teacher.locator("#links pre").innerText();
    const linkOf = (name: string) => new RegExp(`${name}\t(\\S+)`).exec(links)[1];
    const projector = await open(contest.url);

    const red = await open(linkOf("Red <Rockets>"));
    await upload(red, "kit.zip", await download(red, "TypeScript"), "active");
    await upload(red, "broken.js", Buffer.from("export default (=> {"), "refused");

    const blue = await open(linkOf("Sign-up"), PHONE);
    await blue.getByLabel("Team name").fill("IDLE");
    await press(blue, "Join");
    await blue.getByText("is taken").waitFor();
    await blue.getByLabel("Team name").fill("Blue, with a name as long as it may be!");
    await press(blue, "Join");
    await upload(blue, "bot.js", Buffer.from(talker("blue")), "active");

    await projector.locator(".podium li").nth(1).waitFor();
    await teacher.getByText("2 of 2 with a working bot").waitFor();

    await blue.locator("#rivals").selectOption("Red <Rockets>");
    await press(blue, "Play");
    await blue.locator("#challenges").getByRole("link", { name: "Watch" }).first().click();
    await blue.getByText("blue-log").first().waitFor({ state: "attached" });
    for (const path of ["", "matches", "rules", "team", "final"]) {
      await blue.goto(contest.url + path);
      expect(await blue.evaluate(() => document.documentElement.scrollWidth), path).toBe(
        PHONE.width,
      );
    }

    await press(teacher, "Start the final now");
    await red.getByText("uploads are closed").waitFor();
    await blue.locator("#final .podium").waitFor();
    const isCut = (names) => names.some((name) => name.scrollWidth > name.clientWidth);
    expect(await blue.locator("#final bdi").evaluateAll(isCut)).toBe(false);
    const folder = scratch();
    for (const [path, bytes] of Object.entries(
      unzipSync(await download(blue, "download the results")),
    )) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }
    expect(await verifyLeague(join(folder, "results"))).toMatchObject({ status: "verified" });
    await follow(blue, "Head-to-head and replays");
    await blue.getByText("Red <Rockets>").first().waitFor();
    await teacher.goto(`${contest.url}admin`);
    expect((await download(teacher, "Export results as CSV")).toString()).toMatch(
      /^Red <Rockets>,false,2,1,.*\d$/m,
    );
    expect(faults).toEqual([]);
  },
);
