import {
  closePlayers,
  loadPlayers,
  parseReplay,
  playMatch,
  type Game,
  type ModelOptions,
} from "../../src/index.ts";
import { requireGame } from "../../src/games/index.ts";
import { MOCK_KEYS } from "../support/mock-provider.ts";

export const PROVIDERS = ["openai", "anthropic", "google", "ollama", "openrouter", "compatible"];
/** One provider for each SDK. */
export const SDKS = ["openai", "anthropic", "google", "compatible"];

const LENGTH_SECTIONS: Record<string, string> = { duel: "time", salvage: "world", forage: "match" };

function lasting(game: string, maxTurns: number) {
  return { [LENGTH_SECTIONS[game]]: { maxTurns } };
}

/** Options that reach the mock and nothing else, and keep no answers. */
export function optionsFor(mock: { url: string }, more: ModelOptions = {}): ModelOptions {
  return { defaults: { baseUrl: mock.url }, env: MOCK_KEYS, cache: false, ...more };
}

interface Setting {
  game?: string | Game;
  turns?: number;
  seed?: number;
  config?: unknown;
  signal?: AbortSignal;
}

/** Plays through the library. `turns` holds the first player's record of each turn. */
export async function play(specs: string[], models: ModelOptions, setting: Setting = {}) {
  const { game: wanted = "duel", turns = 1, seed = 7, signal } = setting;
  const game = typeof wanted === "string" ? requireGame(wanted) : wanted;
  const players = await loadPlayers(game, specs, { models });
  const lines: string[] = [];
  try {
    const config = setting.config ?? lasting(game.name, turns);
    const record = (_: unknown, text: string) => void lines.push(text);
    const result = await playMatch({ game, players, seed, config, record, signal });
    const text = lines.join("\n");
    const replay = parseReplay(text);
    return {
      ...{ game, result, replay, text },
      usage: result.players[0].model!,
      turns: replay.turns.map(({ reports }) => reports![0].model!),
    };
  } finally {
    await closePlayers(players);
  }
}
