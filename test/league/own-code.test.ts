import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { sha256Hex } from "../../src/core/determinism/hash.ts";
import { codeIn, loadGame, sourceOf } from "../../src/files/game-module.ts";
import { ROOT, scratch } from "../support/cli.ts";

test("the code by which a league knows a game of your own is the same from any folder", async () => {
  const hashedCode = async () =>
    sha256Hex(codeIn(sourceOf(await loadGame(join(ROOT, "examples/beacon.ts")))).join());
  const [home, fromHome] = [process.cwd(), await hashedCode()];
  onTestFinished(() => process.chdir(home));

  process.chdir(scratch());

  expect(await hashedCode()).toBe(fromHome);
});
