// What an evaluation plays. Scores are comparable only within one version, so a released one
// never changes: any change to its games, bots, presets or prompt makes the next.
import type { Game } from "../../core/game.ts";
import { requireGame } from "../../games/index.ts";

export interface SuiteGame {
  name: string;
  rules: number;
  /** Built-in bots, from `random`, whose score is 0, to `champion`, whose score is 100. */
  ladder: string[];
  /** Seeds for each opponent, each played in both seats. */
  pairs: number;
  /** The opponents of the quick form, which plays one pair against each. */
  quick: string[];
}

export const SUITE = {
  name: "ergon-1",
  preset: "short",
  promptVersion: 2,
  publicSeed: 1,
  games: [
    {
      name: "duel",
      rules: 1,
      ladder: ["random", "charger", "sniper", "planner", "champion"],
      pairs: 4,
      quick: ["random", "charger", "planner"],
    },
    {
      name: "salvage",
      rules: 1,
      ladder: ["random", "novice", "gatherer", "courier", "champion"],
      pairs: 3,
      quick: ["random", "gatherer"],
    },
    {
      name: "forage",
      rules: 2,
      ladder: ["random", "rover", "settler", "raider", "champion"],
      pairs: 3,
      quick: ["random", "settler"],
    },
  ] satisfies SuiteGame[],
};

export const SUITE_GAMES = SUITE.games.map(({ name }) => name);

/** The quick form has other opponents, and so a name of its own. */
export function suiteName(isQuick: boolean): string {
  return isQuick ? `${SUITE.name}-quick` : SUITE.name;
}

export function formOf(entry: SuiteGame, isQuick: boolean): { opponents: string[]; pairs: number } {
  return isQuick
    ? { opponents: entry.quick, pairs: 1 }
    : { opponents: entry.ladder, pairs: entry.pairs };
}

export function scenarioOf({ name, rules }: SuiteGame): { game: Game; config: unknown } {
  const game = requireGame(name).withRules(rules);
  return { game, config: game.resolveConfig({}, SUITE.preset) };
}
