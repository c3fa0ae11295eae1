import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { closePlayers, loadPlayers, playMatch, type Game } from "../../src/index.ts";
import { scratch } from "./cli.ts";

const SOURCE = fileURLToPath(new URL("../../src", import.meta.url));

/** The champion's own source, entered as a sandboxed script under the default limits. */
export async function sandboxedChampion(game: Game) {
  const folder = scratch({
    "bot.ts": `import { champion } from "./games/${game.name}/bots/champion/champion.ts";
      export default champion();`,
  });
  for (const part of ["core", `games/${game.name}`]) {
    const filter = (path: string) => !/fixtures|\.test/.test(path.slice(SOURCE.length));
    cpSync(join(SOURCE, part), join(folder, part), { recursive: true, filter });
  }
  symlinkSync(join(SOURCE, "../node_modules"), join(folder, "node_modules"), "junction");
  const players = await loadPlayers(game, [folder], { sandbox: true });
  onTestFinished(() => closePlayers(players));
  return players[0];
}

/** A bot's share of the points over seeds in both seats, and the faults of either side. */
export async function scoreOf(game: Game, bot, rival, { pairs, ...rules }) {
  const tally = { score: 0, faults: 0 };
  for (let seed = 0; seed < pairs; seed++) {
    for (const seat of [0, 1]) {
      const players = seat === 0 ? [bot, rival] : [rival, bot];
      const result = await playMatch({ game, seed, players, ...rules });
      tally.score += (result.winner === null ? 0.5 : Number(result.winner === seat)) / (2 * pairs);
      tally.faults += result.players.filter((side) => side.forfeit || side.rejectedOrders).length;
    }
  }
  return tally;
}
