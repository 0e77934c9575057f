"""The one chart: speed over the peers, and growth with the size of the board."""

from pathlib import Path

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas

from bench.figures import Figure

SPEED_UP = ": speed over Gluecard, total"
COLOURS = {"Tents": "#2f7d46", "Gluecard": "#8a8578"}


def draw(figures: list[Figure], path: Path) -> None:
    with rc_context({"axes.spines.top": False, "axes.spines.right": False, "font.size": 9}):
        canvas = Canvas(figsize=(10.5, 3.2), layout="constrained")
        speed, time, memory = (canvas.add_subplot(1, 3, panel) for panel in (1, 2, 3))
        _bars(speed, [figure for figure in figures if figure.name.endswith(SPEED_UP)])
        _curves(time, figures, "ms", "Time to solve and prove unique")
        _curves(memory, figures, "kB", "Peak memory of a solve")
        time.set_yscale("log")
        time.legend(frameon=False)
        memory.set_ylim(bottom=0)
        canvas.savefig(path, dpi=130)


def _bars(axes: Axes, figures: list[Figure]) -> None:
    names = [figure.name.removesuffix(SPEED_UP) for figure in figures]
    bars = axes.barh(names, [figure.value for figure in figures], color=COLOURS["Tents"])
    axes.bar_label(bars, fmt="%.1f×", padding=3)
    axes.axvline(1, color=COLOURS["Gluecard"], linestyle="--")
    axes.invert_yaxis()
    axes.set(title="Speed over Gluecard", xlabel="ratio of total times")


def _curves(axes: Axes, figures: list[Figure], unit: str, title: str) -> None:
    curves: dict[str, dict[int, float]] = {}
    for figure in figures:
        if figure.curve and figure.unit == unit:
            label, side = figure.curve
            curves.setdefault(label, {})[side] = figure.value
    for label, points in curves.items():
        colour = COLOURS.get(label, COLOURS["Tents"])
        axes.plot(list(points), list(points.values()), "o-", color=colour, label=label)
    axes.set(title=title, xlabel="side of the board", ylabel=unit)
