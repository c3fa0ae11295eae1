import java.util.*;

/** A duel bot. `ergon rules duel` prints the rules and all the orders. */
public class Bot {
  public static void main(String[] args) {
    Turn.serve(Bot::play);
  }

  /** Gives one turn's orders. What you print goes into the replay, and --logs shows it. */
  static Orders play(Turn turn) {
    Ship me = turn.state.ships.get(turn.player), enemy = turn.state.ships.get(1 - turn.player);
    System.out.println("range " + Math.round(range(me, enemy)));
    turn.drawLine(me.x, me.y, enemy.x, enemy.y, "orange");

    // Try each course against an enemy that stands still. Next, try guessing what it will do.
    List<List<Orders>> alternatives = new ArrayList<>();
    for (Move move : List.of(Move.STOP, Move.FORWARD, Move.LEFT, Move.RIGHT, Move.BACKWARD)) {
      for (Rotate rotate : Rotate.values()) {
        List<Orders> both = List.of(new Orders(), new Orders());
        Orders mine = both.get(turn.player);
        mine.move = move;
        mine.rotate = rotate;
        // The focused phaser is narrow, but it reaches further and hits harder.
        if (me.phaser != Phaser.FOCUSED) mine.weapon = Weapon.FOCUSED;
        alternatives.add(both);
      }
    }
    List<Double> worths = turn.simulate(alternatives).stream().map(one -> worth(one.state, turn.player)).toList();
    return alternatives.get(worths.indexOf(Collections.max(worths))).get(turn.player);
  }

  /** The phaser fires by itself at an enemy in its range and arc, so face it, and stay out of its own. */
  static double worth(State state, int player) {
    Ship me = state.ships.get(player), enemy = state.ships.get(1 - player);
    double posture = 80 * Math.min(bearing(enemy, me), 1.5) - 40 * bearing(me, enemy);
    return 5 * me.shields - enemy.shields + posture - 0.3 * Math.abs(range(me, enemy) - 45);
  }

  static double range(Ship a, Ship b) {
    return Math.hypot(b.x - a.x, b.y - a.y);
  }

  /** How far a ship must turn to face the target, in radians. */
  static double bearing(Ship ship, Ship target) {
    double direction = Math.atan2(target.y - ship.y, target.x - ship.x);
    return Math.abs(Math.IEEEremainder(direction - ship.heading, 2 * Math.PI));
  }
}
