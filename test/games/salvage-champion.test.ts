// The champion has no advantage over an entrant: its source plays the same match in the sandbox.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { ergon, ROOT, scratch } from "../support/cli.ts";

const DEFAULT_COMPUTE = 2000;

/** A sandboxed script may import only from its own folder, so its modules are put in one file. */
function championScript() {
  const contents = `import { makeChampion } from "./champion.ts"; export default makeChampion();`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: join(ROOT, "src/games/salvage/bots/champion") },
    bundle: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0].text;
}

test.each([
  ["the default rules", ["--set", "world.maxTurns=40"]],
  ["contest", ["--preset", "contest", "--set", "world.maxTurns=40"]],
  ["short", ["--preset", "short"]],
])("under %s, the champion plays as a sandboxed script with compute to spare", async (_, flags) => {
  const cwd = scratch({ "entry/bot.js": championScript() });
  const play = async (...args) => {
    const match = ["run", "salvage", ...args, ...flags, "--seed", "1", "--no-replay", "--json"];
    return (await ergon(match, { cwd })).json();
  };

  const sandboxed = await play("./entry/bot.js", "raider", "--sandbox");
  const builtIn = await play("champion", "raider");

  expect(sandboxed.players[0].forfeit).toBeNull();
  expect(sandboxed.hash).toBe(builtIn.hash);
  expect(sandboxed.players[0].compute.peak).toBeGreaterThan(0);
  expect(sandboxed.players[0].compute.peak).toBeLessThan(DEFAULT_COMPUTE / 10);
});
