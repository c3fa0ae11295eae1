// A bot for a game of your own. `ergon rules ./the-game.ts` prints the rules and all the orders.
import type { Bot } from "ergon-arena";

// Ergon calls this once a turn. Variables outside it last until the match ends.
// Give Bot the game's types, as in Bot<Config, State, Orders>, and an editor will check them.
const bot: Bot = ({ state, player, log }) => {
  // This goes into the replay, and `ergon run --logs` prints it.
  log(`player ${player} sees`, state);
  return {};
};

export default bot;
