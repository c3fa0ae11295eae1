// A duel bot. `ergon rules duel` prints the rules and all the orders.
#include <cmath>

#include "arena.hpp"

double range(const Ship& a, const Ship& b) { return std::hypot(b.x - a.x, b.y - a.y); }

// How far a ship must turn to face the target, in radians.
double bearing(const Ship& ship, const Ship& target) {
  double direction = std::atan2(target.y - ship.y, target.x - ship.x);
  return std::abs(std::remainder(direction - ship.heading, 2 * M_PI));
}

// The phaser fires by itself at an enemy in its range and arc, so face it, and stay out of its own.
double worth(const State& state, int player) {
  const Ship &me = state.ships[player], &enemy = state.ships[1 - player];
  double posture = 80 * std::fmin(bearing(enemy, me), 1.5) - 40 * bearing(me, enemy);
  return 5 * me.shields - enemy.shields + posture - 0.3 * std::abs(range(me, enemy) - 45);
}

// Gives one turn's orders. What you print goes into the replay, and --logs shows it.
Orders play(Turn& turn) {
  const Ship &me = turn.state.ships[turn.player], &enemy = turn.state.ships[1 - turn.player];
  std::printf("range %.0f\n", range(me, enemy));
  turn.draw_line({me.x, me.y}, {enemy.x, enemy.y}, "orange");

  // The focused phaser is narrow, but it reaches further and hits harder.
  Weapon weapon = me.phaser == Phaser::Focused ? Weapon::Hold : Weapon::Focused;
  // Try each course against an enemy that stands still. Next, try guessing what it will do.
  Turn::Alternatives alternatives;
  for (Move move : {Move::Stop, Move::Forward, Move::Left, Move::Right, Move::Backward})
    for (Rotate rotate : {Rotate::None, Rotate::SoftLeft, Rotate::SoftRight, Rotate::HardLeft, Rotate::HardRight})
      alternatives.emplace_back(2)[turn.player] = {.move = move, .rotate = rotate, .weapon = weapon};
  const auto forecasts = turn.simulate(alternatives);
  size_t best = 0;
  for (size_t i = 0; i < forecasts.size(); i++)
    if (worth(forecasts[i].state, turn.player) > worth(forecasts[best].state, turn.player)) best = i;
  return alternatives[best][turn.player];
}

int main() { serve(play); }
