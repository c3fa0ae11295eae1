// A forage bot. `ergon rules forage` prints the rules and all the orders.
#include <algorithm>
#include <cmath>

#include "arena.hpp"

const double WELL_FED = 60;  // An agent with more energy than this can afford a walk.
const double STRIDE = 20;    // About how far an agent walks in a turn.

Point centre(int cell, const Config& config) {
  double side = config.match.cell_size;
  int columns = std::ceil(config.world.width / side);
  return {std::min((cell % columns + 0.5) * side, config.world.width),
          std::min((cell / columns + 0.5) * side, config.world.height)};
}

// Gives one turn's orders. What you print goes into the replay, and --logs shows it.
Orders play(Turn& turn) {
  std::vector<Point> wanted;
  for (size_t cell = 0; cell < turn.state.cells.size(); cell++)
    if (turn.state.cells[cell] != turn.player) wanted.push_back(centre(cell, turn.config));

  // An agent takes each cell that it walks through, so send each to its own, a stride away.
  std::vector<AgentOrder> orders;
  for (const Agent& agent : turn.state.agents) {
    if (wanted.empty() || agent.tribe != turn.player || !agent.alive || agent.energy <= WELL_FED) continue;
    auto misfit = [&](Point at) { return std::abs(std::hypot(at.x - agent.x, at.y - agent.y) - STRIDE); };
    // Next, try choosing walks that end near food.
    auto goal = std::min_element(wanted.begin(), wanted.end(), [&](Point a, Point b) { return misfit(a) < misfit(b); });
    orders.push_back({.id = agent.id, .do_ = Do::Walk, .x = goal->x, .y = goal->y});
    turn.draw_line({agent.x, agent.y}, *goal, "orange");
    wanted.erase(goal);
  }

  // The others are on autopilot. Thresholds this high keep them eating and resting, not wandering.
  return {.policy = PolicyOrder{.low_energy = 90, .safe_energy = 99}, .agents = orders};
}

int main() { serve(play); }
