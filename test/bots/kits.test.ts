import { execSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import duelKit from "../../kits/duel/bot.ts";
import { GAMES } from "../../src/games/index.ts";
import { duel, loadGame, playMatch } from "../../src/index.ts";
import { createBot } from "../../src/players/bots/kit.ts";
import { ergon, ROOT, scratch } from "../support/cli.ts";
import { hasPython, hosted, play, played } from "./play.test-kit.ts";

const BRIEF: Record<string, unknown> = {
  salvage: { world: { maxTurns: 20 } },
  forage: { match: { maxTurns: 5 } },
};

describe.each([
  ["ts", true],
  ["python", hasPython],
] as const)("the %s kit", (language, canRun) => {
  test.skipIf(!canRun).each(GAMES)("beats random at $name from either seat", async (game) => {
    const folder = scratch();
    createBot(game, folder, language);
    const [kit] = await hosted([folder], { game });
    for (const seat of [0, 1]) {
      const players = seat === 0 ? [kit, "random"] : ["random", kit];
      const result = await playMatch({ game, players, seed: 10 + seat });
      expect(result.winner).toBe(seat);
      expect(result.players[seat]).toMatchObject({ forfeit: null, rejectedOrders: 0 });
    }
  });

  test.skipIf(!canRun)("plays a game of your own", async () => {
    const game = await loadGame(join(ROOT, "examples/beacon.ts"));
    const folder = scratch();
    createBot(game, folder, language);
    const { forfeit, log } = await play(folder, { game });
    expect(forfeit).toBeNull();
    expect(log[0]).toContain("rovers");
  });
});

test("the duel kit beats random nineteen times in twenty, since a first match is only one", async () => {
  let wins = 0;
  for (let seed = 0; seed < 200; seed++)
    wins += Number(
      (await playMatch({ game: duel, players: [duelKit, "random"], seed })).winner === 0,
    );
  expect(wins).toBeGreaterThanOrEqual(190);
});

test.each(GAMES)("the ts kit for $name gives the same orders in the sandbox", async (game) => {
  const folder = scratch();
  createBot(game, folder);
  const ordersOf = async (sandbox: boolean) =>
    (
      await played(await hosted([folder, "idle"], { game, sandbox }), {
        game,
        config: BRIEF[game.name],
      })
    ).orders;
  expect(await ordersOf(true)).toEqual(await ordersOf(false));
});

test("ergon new prints a command that works as it stands, far from Ergon's own folder", async () => {
  const cwd = scratch();
  const { stdout } = await ergon(["new", "duel", "Zoë's bot"], { cwd, env: { PATH: scratch() } });
  const next = stdout.trim().split("\n").at(-1);
  expect(execSync(`${next} --seed 1`, { cwd }).toString()).toMatch(/^Zoë's bot wins/);
  expect(await ergon(["new", "duel", "Zoë's bot"], { cwd })).toMatchObject({ code: 2 });
});

test.each(["bot/bot.ts", "bot/tsconfig.json", "bot/bot.py", "bot"])(
  "no kit is written when %s is in the way",
  (file) => {
    const cwd = scratch({ [file]: "mine" });
    const before = readdirSync(cwd, { recursive: true });
    expect(() => createBot(duel, join(cwd, "bot"))).toThrow(/never overwrites/);
    expect(readdirSync(cwd, { recursive: true })).toEqual(before);
    expect(readFileSync(join(cwd, file), "utf8")).toBe("mine");
  },
);

test.skipIf(!hasPython)("the python kit sends what NumPy gives as plain numbers", async () => {
  const folder = scratch();
  createBot(duel, folder, "python");
  const file = join(folder, "bot.py");
  const numpy = `class Int64:
    def tolist(self): return 7
def play(*_): return {"torpedoes": [{"id": Int64()}]}
`;
  writeFileSync(file, readFileSync(file, "utf8").replace("if __name__", `${numpy}if __name__`));
  expect((await play(folder)).orders[0]).toEqual({ torpedoes: [{ id: 7 }] });
});
