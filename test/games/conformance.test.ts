import { describe, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { conformanceChecks } from "../../src/testing/index.ts";

describe.each(GAMES)("$name", (game) => {
  for (const { name, run } of conformanceChecks(game)) test(name, run);
});
