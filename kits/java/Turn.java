import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.function.Function;

/** Ergon's protocol, one JSON object a line. You should not need to change this. */
final class Turn {
  /** The world after a turn, and what happened in it. */
  static final class Forecast {
    State state;
    List<Map<String, Object>> events;
    List<Map<String, Object>> rejected;
  }

  private static final BufferedReader INPUT =
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));

  /** This bot's seat, from 0. */
  final int player;
  final Config config;
  final State state;
  /** The first message: players, limits, botSeed, params and so on. */
  final Map<?, ?> start;
  /** This turn's: events, rejected, bankMs and so on. */
  final Map<?, ?> message;

  private final List<Object> drawings = new ArrayList<>();

  private Turn(Map<?, ?> start, Config config, Map<?, ?> message) {
    this.player = ((Double) start.get("player")).intValue();
    this.config = config;
    this.state = Json.convert(message.get("state"), State.class);
    this.start = start;
    this.message = message;
  }

  /** Calls play once a turn, until the match ends. */
  static void serve(Function<Turn, Orders> play) {
    Map<?, ?> start = receive();
    Config config = Json.convert(start.get("config"), Config.class);
    send(Map.of("type", "ready"));
    for (Map<?, ?> message; "turn".equals((message = receive()).get("type")); ) {
      Turn turn = new Turn(start, config, message);
      send(Map.of("turn", message.get("turn"), "orders", play.apply(turn), "draw", turn.drawings));
    }
  }

  /** Plays one turn of the real rules for each alternative, which holds every player's orders. */
  List<Forecast> simulate(List<List<Orders>> alternatives) {
    return forecasts(Map.of("type", "simulate", "id", 0, "orders", alternatives));
  }

  List<Forecast> simulateFrom(State state, List<List<Orders>> alternatives) {
    return forecasts(Map.of("type", "simulate", "id", 0, "orders", alternatives, "state", state));
  }

  void drawLine(double x, double y, double x2, double y2, String color) {
    drawings.add(Map.of("type", "line", "x", x, "y", y, "x2", x2, "y2", y2, "color", color));
  }

  void drawCircle(double x, double y, double radius, String color) {
    drawings.add(Map.of("type", "circle", "x", x, "y", y, "radius", radius, "color", color));
  }

  void drawText(double x, double y, String text, String color) {
    drawings.add(Map.of("type", "text", "x", x, "y", y, "text", text, "color", color));
  }

  private static List<Forecast> forecasts(Map<String, Object> request) {
    send(request);
    Map<?, ?> answer = receive();
    if (answer.get("error") instanceof String error) throw new IllegalArgumentException(error);
    return ((List<?>) answer.get("results")).stream().map(one -> Json.convert(one, Forecast.class)).toList();
  }

  private static void send(Map<String, Object> message) {
    System.out.println(Json.write(message));
    System.out.flush();
  }

  private static Map<?, ?> receive() {
    try {
      String line = INPUT.readLine();
      return line == null ? Map.of() : (Map<?, ?>) Json.parse(line);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
