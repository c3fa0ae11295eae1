// Ergon's protocol, one JSON object a line. You should not need to change this.
#pragma once
#include "game.hpp"

struct Point {
  double x, y;
};

// The world after a turn, and what happened in it.
struct Forecast {
  State state;
  std::vector<Json> events, rejected;
};

namespace arena {

using Message = std::map<std::string, Json>;

inline void send(const Message& message) {
  std::puts(to_json(message).dump().c_str());
  std::fflush(stdout);
}

inline Json receive() {
  std::string line;
  for (char piece[4096]; !line.ends_with('\n') && std::fgets(piece, sizeof piece, stdin);) line += piece;
  const char* at = line.c_str();
  return Json::parse(at);
}

inline std::vector<Forecast> forecasts(Json state, Json orders) {
  send({{"type", to_json("simulate")}, {"id", to_json(0)}, {"state", state}, {"orders", orders}});
  const Json answer = receive();
  // Ergon has put the reason into the log.
  if (answer["error"].kind != Json::Null) std::exit(1);
  std::vector<Forecast> results;
  for (const Json& one : answer["results"].items)
    results.push_back({from_json<State>(one["state"]), one["events"].items, one["rejected"].items});
  return results;
}

}  // namespace arena

struct Turn {
  using Alternatives = std::vector<std::vector<Orders>>;

  // This bot's seat, from 0.
  int player;
  const Config& config;
  State state;
  // The first message: players, limits, botSeed, params and so on.
  const Json& start;
  // This turn's: events, rejected, bankMs and so on.
  const Json& message;
  std::vector<arena::Message> drawings;

  // Plays one turn of the real rules for each alternative, which holds every player's orders.
  std::vector<Forecast> simulate(const Alternatives& alternatives) const {
    return arena::forecasts(Json{}, to_json(alternatives));
  }

  std::vector<Forecast> simulate_from(const State& from, const Alternatives& alternatives) const {
    return arena::forecasts(to_json(from), to_json(alternatives));
  }

  void draw_line(Point from, Point to, const std::string& color) {
    draw("line", from, color, {{"x2", to_json(to.x)}, {"y2", to_json(to.y)}});
  }

  void draw_circle(Point at, double radius, const std::string& color) {
    draw("circle", at, color, {{"radius", to_json(radius)}});
  }

  void draw_text(Point at, const std::string& text, const std::string& color) {
    draw("text", at, color, {{"text", to_json(text)}});
  }

  void draw(const std::string& type, Point at, const std::string& color, arena::Message shape) {
    shape.insert({{"type", to_json(type)}, {"x", to_json(at.x)}, {"y", to_json(at.y)}, {"color", to_json(color)}});
    drawings.push_back(shape);
  }
};

// Calls play once a turn, until the match ends.
inline void serve(Orders play(Turn&)) {
  const Json start = arena::receive();
  const auto config = from_json<Config>(start["config"]);
  arena::send({{"type", to_json("ready")}});
  for (Json message; (message = arena::receive())["type"].text == "turn";) {
    Turn turn{int(start["player"].number), config, from_json<State>(message["state"]), start, message, {}};
    const Json orders = to_json(play(turn));
    arena::send({{"turn", message["turn"]}, {"orders", orders}, {"draw", to_json(turn.drawings)}});
  }
}
