// Measures a game's ladder, which fixes the scale of its scores. scripts/pin-suite.ts runs it.
import type { Bot } from "../../core/bot.ts";
import { mapValues } from "../../core/data.ts";
import { functionPlayer } from "../../match/function-player.ts";
import { playMatch } from "../../match/play-match.ts";
import type { Player } from "../../match/player.ts";
import { seedFrom } from "../plan.ts";
import { tidy } from "../statistics/intervals.ts";
import { mean, pointsOfPair, sumOfSquares, type Calibration, type Pair } from "./score.ts";
import { scenarioOf, SUITE, type SuiteGame } from "./suite.ts";

export interface Pins extends Calibration {
  /** For each pairing, when they were measured. */
  pairs: number;
  fingerprint: Fingerprint;
}

/** What the pins rest on, in a form that is quick to check. */
interface Fingerprint {
  rules: number;
  preset: unknown;
  /** How two matches of each bot against the one below it end. */
  endings: Record<string, string[]>;
}

/** A built-in bot's name, or what makes a fresh bot for one match. */
type Contender = string | (() => Bot);

export async function playPair(
  entry: SuiteGame,
  [contender, opponent]: [Contender, string],
  seedText: string,
): Promise<Pair> {
  const match = { ...scenarioOf(entry), seed: seedFrom(seedText) };
  const player = (): string | Player =>
    typeof contender === "string" ? contender : functionPlayer(contender());
  return [
    await playMatch({ ...match, players: [player(), opponent] }),
    await playMatch({ ...match, players: [opponent, player()] }),
  ];
}

export async function fingerprintOf(entry: SuiteGame): Promise<Fingerprint> {
  const endings: Fingerprint["endings"] = {};
  for (const [rung, bot] of entry.ladder.entries()) {
    const pair = await playPair(entry, [bot, entry.ladder[Math.max(0, rung - 1)]], `probe/${bot}`);
    endings[bot] = pair.map(({ hash }) => hash);
  }
  return { rules: entry.rules, preset: scenarioOf(entry).game.presets[SUITE.preset], endings };
}

/** `idle` is measured too, since it is what a model that never gives an order scores. */
export async function pin(entry: SuiteGame, pairs: number): Promise<Pins> {
  const played = await playLadder(entry, pairs);
  const margins = entry.ladder
    .flatMap((bot) => Object.values(played[bot]).flat(2))
    .map(({ players: [a, b] }) => Math.abs(a.score - b.score));
  const marginScale = Number(mean(margins).toPrecision(2));
  const samples = mapValues(played, (row) =>
    mapValues(row, (meeting) => meeting.map((pair) => pointsOfPair(pair, marginScale))),
  );
  const variances = Object.values(samples).map(
    (row) => mean(Object.values(row).map(sumOfSquares)) / (pairs - 1),
  );
  return {
    pairs,
    marginScale,
    pairVariance: tidy(Math.max(...variances), 4),
    // A bot's true share against itself is known.
    points: mapValues(samples, (row, bot) =>
      mapValues(row, (points, opponent) => (bot === opponent ? 0.5 : tidy(mean(points), 4))),
    ),
    fingerprint: await fingerprintOf(entry),
  };
}

/** Each pairing is played once. From the other side, it is the same pairs with the seats swapped. */
async function playLadder(
  entry: SuiteGame,
  pairs: number,
): Promise<Record<string, Record<string, Pair[]>>> {
  const played: Record<string, Record<string, Pair[]>> = {};
  for (const bot of ["idle", ...entry.ladder]) {
    const row: Record<string, Pair[]> = {};
    for (const opponent of entry.ladder) {
      row[opponent] =
        opponent in played ? played[opponent][bot].map((pair) => pair.toReversed()) : [];
      for (let round = row[opponent].length; round < pairs; round++)
        row[opponent].push(
          await playPair(entry, [bot, opponent], `pin/${bot}/${opponent}/${round}`),
        );
    }
    played[bot] = row;
  }
  return played;
}
