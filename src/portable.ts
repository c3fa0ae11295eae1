export { duel } from "./games/duel/game.ts";
