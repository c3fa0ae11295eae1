# Ergon's protocol, one JSON object a line. You should not need to change what follows.

Place = Tuple[float, float]

start: dict[str, Any] = {}  # The first message: players, limits, params and so on.
turn: dict[str, Any] = {}  # The latest one: events, rejected, bankMs and so on.
drawings: list[dict[str, Any]] = []


class Forecast(TypedDict):
    state: State
    events: list[dict[str, Any]]
    rejected: list[dict[str, Any]]


def simulate(alternatives: list[list[Orders]], state: State | None = None) -> list[Forecast]:
    """Plays one turn of the real rules for each alternative, which holds every player's orders."""
    send({"type": "simulate", "id": 0, "orders": alternatives, **({"state": state} if state else {})})
    answer = json.loads(sys.stdin.readline())
    if "error" in answer:
        raise ValueError(answer["error"])
    forecasts: list[Forecast] = answer["results"]
    return forecasts


def draw_line(a: Place, b: Place, color: str = "orange") -> None:
    draw("line", a, x2=b[0], y2=b[1], color=color)


def draw_circle(at: Place, radius: float, color: str = "orange") -> None:
    draw("circle", at, radius=radius, color=color)


def draw_text(at: Place, text: str, color: str = "orange") -> None:
    draw("text", at, text=text, color=color)


def draw(shape: Literal["line", "circle", "text"], at: Place, **more: Any) -> None:
    drawings.append({"type": shape, "x": at[0], "y": at[1], **more})


def send(message: dict[str, Any]) -> None:
    # numpy's numbers and arrays have a tolist, which gives what JSON can hold.
    print(json.dumps(message, default=lambda value: value.tolist()), flush=True)


def main() -> None:
    start.update(json.loads(sys.stdin.readline()))
    random.seed(start["botSeed"])
    send({"type": "ready"})
    for line in sys.stdin:
        turn.update(json.loads(line))
        if turn["type"] == "turn":
            orders = play(turn["state"], start["player"], start["config"])
            send({"turn": turn["turn"], "orders": orders, "draw": drawings})
            drawings.clear()


if __name__ == "__main__":
    main()
