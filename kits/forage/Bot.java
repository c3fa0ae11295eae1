import java.util.*;

/** A forage bot. `ergon rules forage` prints the rules and all the orders. */
public class Bot {
  /** An agent with more energy than this can afford a walk. */
  static final double WELL_FED = 60;
  /** About how far an agent walks in a turn. */
  static final double STRIDE = 20;

  record Point(double x, double y) {}

  public static void main(String[] args) {
    Turn.serve(Bot::play);
  }

  /** Gives one turn's orders. What you print goes into the replay, and --logs shows it. */
  static Orders play(Turn turn) {
    List<Point> wanted = new ArrayList<>();
    for (int cell = 0; cell < turn.state.cells.size(); cell++)
      if (turn.state.cells.get(cell) != turn.player) wanted.add(centre(cell, turn.config));

    // An agent takes each cell that it walks through, so send each to its own, a stride away.
    Orders orders = new Orders();
    for (Agent agent : turn.state.agents) {
      boolean isMine = agent.tribe != null && agent.tribe == turn.player;
      if (wanted.isEmpty() || !isMine || !agent.alive || agent.energy <= WELL_FED) continue;
      // Next, try choosing walks that end near food.
      Point goal = Collections.min(wanted,
          Comparator.comparingDouble(at -> Math.abs(Math.hypot(at.x - agent.x, at.y - agent.y) - STRIDE)));
      wanted.remove(goal);
      AgentOrder order = new AgentOrder();
      order.id = agent.id;
      order.do_ = Do.WALK;
      order.x = goal.x;
      order.y = goal.y;
      orders.agents.add(order);
      turn.drawLine(agent.x, agent.y, goal.x, goal.y, "orange");
    }

    // The others are on autopilot. Thresholds this high keep them eating and resting, not wandering.
    orders.policy = new PolicyOrder();
    orders.policy.lowEnergy = 90.0;
    orders.policy.safeEnergy = 99.0;
    return orders;
  }

  static Point centre(int cell, Config config) {
    double side = config.match.cellSize;
    int columns = (int) Math.ceil(config.world.width / side);
    return new Point(
        Math.min((cell % columns + 0.5) * side, config.world.width),
        Math.min((cell / columns + 0.5) * side, config.world.height));
  }
}
