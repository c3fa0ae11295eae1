"""Draws learning curves: a colour for each opponent, and a line for each training."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator, PercentFormatter


@dataclass(frozen=True)
class Result:
    """The shares of the episodes that were won and drawn, and the mean score."""

    wins: float
    draws: float
    score: float


@dataclass(frozen=True)
class Point:
    steps: int
    #: By opponent.
    results: dict[str, Result]


def draw_curves(curves: Sequence[Sequence[Point]], file: Path) -> None:
    figure = Figure(figsize=(8, 3), layout="constrained")
    wins, scores = figure.subplots(1, 2)
    for points in curves:
        steps = [point.steps for point in points]
        for colour, opponent in enumerate(points[0].results):
            results = [point.results[opponent] for point in points]
            label = f"against {opponent}" if points is curves[0] else None
            wins.plot(steps, [result.wins for result in results], f"C{colour}", label=label)
            scores.plot(steps, [result.score for result in results], f"C{colour}")
    wins.set(title="Episodes won", ylim=(-0.02, 1.02))
    wins.yaxis.set_major_formatter(PercentFormatter(1))
    wins.legend(frameon=False)
    scores.set(title="Mean score")
    for axes in (wins, scores):
        axes.set_xlabel("Training steps")
        axes.xaxis.set(major_formatter=EngFormatter(sep=""), major_locator=MaxNLocator(6))
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(alpha=0.25)
    # The same figures then give the same small file.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "ergon"}):
        figure.savefig(file, metadata={"Date": None})
