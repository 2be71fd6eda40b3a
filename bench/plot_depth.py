"""Draws the depth benchmark: bench_depth --csv | python3 bench/plot_depth.py depth.png"""

import argparse
import csv
import sys

from matplotlib.figure import Figure

Curve = list[tuple[int, float]]
SHORTEST_MS = 0.001  # the benchmark's resolution


def read_curves() -> dict[str, dict[str, Curve]]:
    """The time that each depth took, by game and AI."""
    games: dict[str, dict[str, Curve]] = {}
    for row in csv.DictReader(line.lstrip("\ufeff") for line in sys.stdin):
        if row["limit"] == "depth":
            point = (int(row["depth"]), max(float(row["ms"]), SHORTEST_MS))
            games.setdefault(row["game"], {}).setdefault(row["ai"], []).append(point)
    return games


def draw(games: dict[str, dict[str, Curve]]) -> Figure:
    figure = Figure(figsize=(2.6 * len(games) + 0.6, 3.2), layout="constrained")
    panels = figure.subplots(1, len(games), sharey=True, squeeze=False)[0]
    for panel, (game, curves) in zip(panels, games.items(), strict=True):
        for spec, curve in curves.items():
            panel.semilogy(*zip(*curve, strict=True), marker=".", label=spec)
        panel.set(title=game, xlabel="depth in plies")
        panel.locator_params(axis="x", integer=True)
        panel.grid(alpha=0.3)
    panels[0].set_ylabel("milliseconds")
    panels[-1].legend(loc="lower right", fontsize="x-small")
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", help="the file to write, such as depth.png or depth.svg")
    picture = parser.parse_args().picture
    try:
        games = read_curves()
    except (KeyError, TypeError, ValueError) as cause:
        parser.error(f"the input is not that of bench_depth --csv: {cause!r}")
    if not games:
        parser.error("the input has no depths")
    draw(games).savefig(picture, dpi=100)


if __name__ == "__main__":
    main()
