import java.util.*;

/** A salvage bot. `ergon rules salvage` prints the rules and all the orders. */
public class Bot {
  public static void main(String[] args) {
    Turn.serve(Bot::play);
  }

  /** Gives one turn's orders. What you print goes into the replay, and --logs shows it. */
  static Orders play(Turn turn) {
    WorldConfig world = turn.config.world;
    List<Asteroid> unclaimed = new ArrayList<>(turn.state.asteroids);
    unclaimed.removeIf(rock -> rock.material != Material.VINYL);
    Orders orders = new Orders();
    for (Ship ship : turn.state.ships) {
      if (ship.team != turn.player) continue;
      ShipOrder order = new ShipOrder();
      order.id = ship.id;
      orders.ships.add(order);
      // An empty ship goes for the nearest vinyl that no other has claimed. The rest fly home.
      if (turn.state.turn == 0) {
        // Only a whole asteroid comes aboard, so shrink the tank until the hold has room for one.
        order.fuelCapacity = Math.max(0, turn.config.ship.totalCapacity - turn.config.asteroid.startMass);
      } else if (ship.cargo == 0 && !unclaimed.isEmpty()) {
        unclaimed.sort(Comparator.comparingDouble(rock -> offset(ship, rock.x, rock.y, world).length()));
        Asteroid rock = unclaimed.remove(0);
        turn.drawCircle(rock.x, rock.y, 20, "orange");
        steer(order, ship, offset(ship, rock.x, rock.y, world), new Vector(rock.vx, rock.vy), world);
      } else if (!ship.docked) {
        // Next, try refuelling from uranium, and raising shields before an impact.
        Station home = turn.state.stations.get(turn.player);
        steer(order, ship, offset(ship, home.x, home.y, world), new Vector(0, 0), world);
      }
    }
    return orders;
  }

  /** Turns or thrusts, since a ship cannot do both. */
  static void steer(ShipOrder order, Ship ship, Vector gap, Vector drift, WorldConfig world) {
    // Aim at the first place on the target's path that the ship can reach in time.
    int turns = 1;
    while (turns < 60 && gap.plus(drift, turns).length() > world.maxSpeed * turns) turns++;
    Vector change = drift.plus(gap, 1.0 / turns).plus(new Vector(ship.vx, ship.vy), -1);
    double angle = Math.IEEEremainder(Math.atan2(change.y, change.x) - ship.heading, 2 * Math.PI);
    if (change.length() * turns < 15) return; // It is on course, and drifting costs nothing.
    if (Math.abs(angle) < 0.2) order.thrust = change.length();
    else order.turn = angle;
  }

  /** The shortest way to a place, in a world that wraps around. */
  static Vector offset(Ship ship, double x, double y, WorldConfig world) {
    return new Vector(Math.IEEEremainder(x - ship.x, world.size), Math.IEEEremainder(y - ship.y, world.size));
  }

  record Vector(double x, double y) {
    Vector plus(Vector other, double times) {
      return new Vector(x + other.x * times, y + other.y * times);
    }

    double length() {
      return Math.hypot(x, y);
    }
  }
}
