import { forwardModel, type Game } from "../../../core/game.ts";
import type { Seat } from "../../../match/player.ts";
import type { Simulate } from "./answer.ts";

export type ModelSeat = Pick<Seat, "players" | "config" | "botSeed">;

/** Its luck comes from the bot's own seed, which tells nothing of the match's. */
export function simulateFor(game: Game, { botSeed, config, players }: ModelSeat): Simulate {
  return forwardModel(game, { seed: botSeed, config: game.resolveConfig(config), players });
}
