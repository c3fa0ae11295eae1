// A bot for a game of your own. `ergon rules ./the-game.ts` prints the rules and all the orders.
#include "arena.hpp"

// Gives one turn's orders. What you print goes into the replay, and --logs shows it.
Orders play(Turn& turn) {
  std::printf("player %d sees %s\n", turn.player, to_json(turn.state).dump().c_str());
  return {};
}

int main() { serve(play); }
