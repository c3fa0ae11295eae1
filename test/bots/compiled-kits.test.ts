// Each kit is built and played. Where a language can, it is played as WebAssembly too.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createBot, duel, forage, loadGame, salvage } from "../../src/index.ts";
import { ROOT, scratch } from "../support/cli.ts";
import { program } from "../support/needs.ts";
import { STATE } from "./fixtures/awkward-game.ts";
import { hasPython, hasSandbox, hosted, play, played } from "./play.test-kit.ts";

/** In the sandbox, Go compiles its standard library first. */
const BUILD_MS = 300_000;
const SLOW = { timeout: 400_000 };

const COMPILERS = { rust: "rustc", java: "javac", cpp: "c++", go: "go" };
const isAtHand = Object.fromEntries(
  Object.entries(COMPILERS).map(([language, compiler]) => [
    language,
    program(compiler) !== undefined,
  ]),
);

function kitFor(game, language) {
  const folder = scratch();
  createBot(game, folder, language);
  return folder;
}

/** Gives the first seat's match. */
async function beatsRandom(game, bot, setting = {}) {
  const [kit] = await hosted([bot], { game, buildMs: BUILD_MS, ...setting });
  const matches = [];
  for (const seat of [0, 1]) {
    const players = seat === 0 ? [kit, "random"] : ["random", kit];
    const match = await played(players, { game, seed: 10 + seat });
    expect(match.players[seat]).toMatchObject({ forfeit: null, rejectedOrders: 0, rank: 1 });
    expect(match.winner).toBe(seat);
    matches.push(match);
  }
  return matches[0];
}

describe.each(Object.keys(COMPILERS))("the %s kit", (language) => {
  test.skipIf(!isAtHand[language] || !hasSandbox)(
    "builds in the sandbox, and searches, logs and draws its way to a won duel",
    SLOW,
    async () => {
      const { reports } = await beatsRandom(duel, kitFor(duel, language), { sandbox: true });

      expect(reports[0].log).toEqual([expect.stringMatching(/^range \d+$/)]);
      expect(reports[0].draw).toMatchObject([{ type: "line", color: "orange" }]);
    },
  );

  test.skipIf(!isAtHand[language]).each([salvage, forage])(
    "beats random at $name",
    SLOW,
    async (game) => {
      await beatsRandom(game, kitFor(game, language));
    },
  );
});

describe.each([...Object.entries(isAtHand), ["python", hasPython]])(
  "the %s kit's types",
  (language, canRun) => {
    test.skipIf(!canRun)(
      "hold the whole state of a game of your own, whatever its keys",
      SLOW,
      async () => {
        const game = await loadGame(join(ROOT, "test/bots/fixtures/awkward-game.ts"));

        const { forfeit, log } = await play(kitFor(game, language), { game, buildMs: BUILD_MS });

        expect(forfeit).toBeNull();
        expect(JSON.parse(log[0].replace("player 0 sees ", ""))).toEqual(STATE);
      },
    );
  },
);

test.for([
  ["rust", "rustup"],
  ["cpp", "wasm-ld"],
  ["go", "go"],
])(
  "the %s kit plays as WebAssembly, built as it says, and repeats itself",
  SLOW,
  async ([language, tool], { skip }) => {
    if (!program(tool)) skip();
    const cwd = kitFor(duel, language);
    const [, command] = /^# {3}(.*)$/m.exec(readFileSync(join(cwd, "bot.yaml"), "utf8"))!;
    execSync(command, { cwd, stdio: "pipe" });

    const first = await beatsRandom(duel, join(cwd, "bot.wasm"));
    const again = await beatsRandom(duel, join(cwd, "bot.wasm"));

    expect(first.reports[0].compute).toBeGreaterThan(0);
    expect([again.orders, again.reports]).toEqual([first.orders, first.reports]);
  },
);
