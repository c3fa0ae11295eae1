import { playMatch } from "../match/play-match.ts";
import { ensure, type Subject } from "./playthrough.ts";

/** A fair game passes 999 times in 1,000. */
const MOST_DEVIATIONS = 3.3;

/** Every bot plays itself, so only the seat can tell the winners from the losers. */
export async function ensureFairSeats(
  { game, config, players }: Subject,
  botNames: readonly string[],
  matches: number,
): Promise<void> {
  const active = botNames.filter((name) => name !== "idle");
  const bots = active.length > 0 ? active : botNames;
  const wins = new Array<number>(players).fill(0);
  for (let seed = 0; seed < matches; seed++) {
    const { winner } = await playMatch({
      game,
      config,
      seed,
      players: wins.map(() => bots[seed % bots.length]),
    });
    if (winner !== null) wins[winner] += 1;
  }
  const decided = wins.reduce((sum, count) => sum + count);
  const deviation = Math.sqrt(decided * (players - 1)) / players;
  ensure(
    wins.every((count) => Math.abs(count - decided / players) <= MOST_DEVIATIONS * deviation),
    `Between equal bots the seats won ${wins.join(", ")} matches.`,
  );
}
