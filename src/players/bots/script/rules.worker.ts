// The half of a script's worker that holds the games, built as a file of its own.
import { forwardModel, type Game } from "../../../core/game.ts";
import type { GuestSeat } from "./guest.ts";
import type { Simulate } from "./services.ts";

export { gameFrom } from "../../../files/game-module.ts";
export { requireGame } from "../../../games/index.ts";

export function simulateFor(game: Game, { botSeed, config, players }: GuestSeat): Simulate {
  return forwardModel(game, { seed: botSeed, config: game.resolveConfig(config), players });
}
