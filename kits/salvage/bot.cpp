// A salvage bot. `ergon rules salvage` prints the rules and all the orders.
#include <algorithm>
#include <complex>

#include "arena.hpp"

using Vector = std::complex<double>;

// The shortest way to a body, in a world that wraps around.
Vector offset(const Ship& ship, const auto& body, const WorldConfig& world) {
  return {std::remainder(body.x - ship.x, world.size), std::remainder(body.y - ship.y, world.size)};
}

// Turns or thrusts, since a ship cannot do both.
ShipOrder steer(const Ship& ship, Vector gap, Vector drift, const WorldConfig& world) {
  // Aim at the first place on the target's path that the ship can reach in time.
  double turns = 1;
  while (turns < 60 && abs(gap + drift * turns) > world.max_speed * turns) turns++;
  Vector change = gap / turns + drift - Vector(ship.vx, ship.vy);
  double angle = std::remainder(arg(change) - ship.heading, 2 * M_PI);
  if (abs(change) * turns < 15) return {.id = ship.id};  // It is on course, and drifting costs nothing.
  if (std::abs(angle) < 0.2) return {.id = ship.id, .thrust = abs(change)};
  return {.id = ship.id, .turn = angle};
}

// Gives one turn's orders. What you print goes into the replay, and --logs shows it.
Orders play(Turn& turn) {
  const Config& config = turn.config;
  auto unclaimed = turn.state.asteroids;
  std::erase_if(unclaimed, [](const Asteroid& rock) { return rock.material != Material::Vinyl; });
  std::vector<ShipOrder> orders;
  for (const Ship& ship : turn.state.ships) {
    if (ship.team != turn.player) continue;
    // An empty ship goes for the nearest vinyl that no other has claimed. The rest fly home.
    if (turn.state.turn == 0) {
      // Only a whole asteroid comes aboard, so shrink the tank until the hold has room for one.
      double tank = std::max(0.0, config.ship.total_capacity - config.asteroid.start_mass);
      orders.push_back({.id = ship.id, .fuel_capacity = tank});
    } else if (ship.cargo == 0 && !unclaimed.empty()) {
      auto rock = std::min_element(unclaimed.begin(), unclaimed.end(), [&](auto& a, auto& b) {
        return abs(offset(ship, a, config.world)) < abs(offset(ship, b, config.world));
      });
      turn.draw_circle({rock->x, rock->y}, 20, "orange");
      orders.push_back(steer(ship, offset(ship, *rock, config.world), {rock->vx, rock->vy}, config.world));
      unclaimed.erase(rock);
    } else if (!ship.docked) {
      // Next, try refuelling from uranium, and raising shields before an impact.
      const Station& home = turn.state.stations[turn.player];
      orders.push_back(steer(ship, offset(ship, home, config.world), 0, config.world));
    }
  }
  return {.ships = orders};
}

int main() { serve(play); }
