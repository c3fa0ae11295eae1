// The half of a script's worker that holds the games, built as a file of its own.
export { gameFrom } from "../../../files/game-module.ts";
export { requireGame } from "../../../games/index.ts";
export { simulateFor } from "../simulate/model.ts";
