/** A bot for a game of your own. `ergon rules ./the-game.ts` prints the rules and all the orders. */
public class Bot {
  public static void main(String[] args) {
    Turn.serve(Bot::play);
  }

  /** Gives one turn's orders. What you print goes into the replay, and --logs shows it. */
  static Orders play(Turn turn) {
    System.out.println("player " + turn.player + " sees " + Json.write(turn.state));
    return new Orders();
  }
}
