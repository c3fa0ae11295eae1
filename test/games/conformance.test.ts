import { describe, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { conformanceChecks } from "../../src/testing/index.ts";

/** Those that search take seconds for a long match, so they are checked in short ones. */
const QUICK_BOTS = {
  duel: ["idle", "random", "charger", "sniper", "bomber"],
  salvage: ["idle", "random", "gatherer", "raider"],
  forage: ["idle", "random", "settler"],
};

describe.each(GAMES)("$name", (game) => {
  for (const { name, run } of conformanceChecks(game, { bots: QUICK_BOTS[game.name] }))
    test(name, run);
});

describe.each(GAMES)("$name, short, with every bot", (game) => {
  for (const { name, run } of conformanceChecks(game, { config: game.presets.short, runs: 4 }))
    test(name, run);
});
