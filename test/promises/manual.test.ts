// The pages about bots have tests of their own, in test/bots.
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch } from "../support/cli.ts";
import { blocksOf, follow, readPage } from "../support/manual.ts";
import { program } from "../support/needs.ts";

const TUTORIALS = [
  ...["duel", "salvage", "forage", "ecology", "models", "viewer", "leagues", "tuning"],
  ...["replays", "settings", "library", "new-game", "debugging", "simulation", "evaluation"],
  ...["duel-contest", "salvage-contest", "forage-contest", "plug-ins", "sweeps", "results"],
  "environment",
].map((page) => `docs/${page}.md`);

const PAGES = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

test.skipIf(!program("sh")).each(["README.md", ...TUTORIALS])("%s runs as printed", (page) => {
  const cwd = scratch();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/ergon-arena"));
  cpSync(join(ROOT, "examples"), join(cwd, "examples"), { recursive: true });

  expect(follow(page, cwd)).not.toEqual([]);
});

test("the tutorial's game is the example, in under 100 lines", () => {
  const blocks = blocksOf("docs/new-game.md").filter(({ language }) => language === "ts");
  const [game, check] = [blocks[0], blocks.at(-1)];

  expect(game.text).toBe(readPage("examples/beacon.ts"));
  expect(game.text.split("\n").length).toBeLessThan(100);
  expect(check.text).toBe(readPage("examples/beacon.test.ts"));
});

test("the README's table has every page", () => {
  const table = readPage("README.md").split("## The manual")[1];

  expect(PAGES.filter((page) => !table.includes(`(${page})`))).toEqual([]);
});

const anchorsOf = (page) =>
  [...readPage(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(["README.md", "CONTRIBUTING.md", ...PAGES])(
  "every link in %s leads somewhere",
  (page) => {
    const links = [...readPage(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];

    const broken = links.filter(([, path, anchor]) => {
      const target = path === "" ? page : join(dirname(page), path);
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });

    expect(broken.map(([link]) => link)).toEqual([]);
  },
);
