"""A board as text and as SVG."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ._enums import Change, Side

if TYPE_CHECKING:
    from ._game import Game

MARKS = {Side.NONE: ".", Side.FIRST: "x", Side.SECOND: "o"}

CELL = 40
MARGIN = 20
DISC_RADIUS = 16
DOT_RADIUS = 4
PAPER, INK, HIGHLIGHT = "#f7f7f7", "#444444", "#ffb000"
FRAME, FELT, GRID = "#c9ced6", "#2e7d4f", "#1d5233"
PLAYER_COLOURS = {1: "#d1342f", 2: "#2160c4"}
TURNABOUT_COLOURS = {Side.FIRST: "#161616", Side.SECOND: "#ffffff"}


def _column_labels(game: Game) -> list[str]:
    return [game.format_move(column).removesuffix("1" if _has_squares(game) else "") for column in range(game.width)]


def _has_squares(game: Game) -> bool:
    return game.kind == "turnabout"


def text(game: Game) -> str:
    """Draws the rows from the top, with `x` for the first side, under the columns' names."""
    lines = [" ".join(_column_labels(game))]
    for row in range(game.height):
        marks = [MARKS[game.cell(row * game.width + column)] for column in range(game.width)]
        lines.append(" ".join([*marks, str(row + 1)] if _has_squares(game) else marks))
    return "\n".join(lines)


def _centre(index: int) -> int:
    return MARGIN + index * CELL + CELL // 2


def _circle(game: Game, cell: int, radius: int, paint: str) -> str:
    row, column = divmod(cell, game.width)
    return f'<circle cx="{_centre(column)}" cy="{_centre(row)}" r="{radius}" {paint}/>'


def _label(x: int, y: int, label: object) -> str:
    return f'<text x="{x}" y="{y}" dy="0.35em" fill="{INK}">{label}</text>'


def _box(x: int, y: int, width: int, height: int, paint: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" {paint}/>'


def _empty_board(game: Game) -> Iterator[str]:
    for column, label in enumerate(_column_labels(game)):
        yield _label(_centre(column), MARGIN // 2, label)
    if not _has_squares(game):
        yield _box(MARGIN, MARGIN, game.width * CELL, game.height * CELL, f'rx="6" fill="{FRAME}"')
        return
    for row in range(game.height):
        yield _label(MARGIN // 2, _centre(row), row + 1)
        for column in range(game.width):
            yield _box(MARGIN + column * CELL, MARGIN + row * CELL, CELL, CELL, f'fill="{FELT}" stroke="{GRID}"')


def _colours(game: Game) -> dict[Side, str]:
    if _has_squares(game):
        return TURNABOUT_COLOURS
    first, second = sorted(PLAYER_COLOURS, key=lambda player: player != game.first_player)
    return {Side.NONE: PAPER, Side.FIRST: PLAYER_COLOURS[first], Side.SECOND: PLAYER_COLOURS[second]}


def _discs(game: Game) -> Iterator[str]:
    colours = _colours(game)
    for cell in range(game.width * game.height):
        side = game.cell(cell)
        if side in colours:
            yield _circle(game, cell, DISC_RADIUS, f'class="{side.name.lower()}" fill="{colours[side]}"')


def _highlights(game: Game) -> Iterator[str]:
    for cell in game.winning_cells(Side.FIRST) + game.winning_cells(Side.SECOND):
        yield _circle(game, cell, DISC_RADIUS, f'class="line" fill="none" stroke="{HIGHLIGHT}" stroke-width="4"')
    if game.ply() > 0:
        changes = game.last_changes()
        for cell in changes[Change.FILLED] + changes[Change.REMOVED]:
            yield _circle(game, cell, DOT_RADIUS, f'class="last" fill="{HIGHLIGHT}"')


def svg(game: Game) -> str:
    """Draws a picture that has its own background, so that it reads the same in light and dark notebooks."""
    width, height = game.width * CELL + 2 * MARGIN, game.height * CELL + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
            ' role="img" font-family="sans-serif" font-size="12" text-anchor="middle">',
            f"<title>{game.diagram()}</title>",
            _box(0, 0, width, height, f'fill="{PAPER}"'),
            *_empty_board(game),
            *_discs(game),
            *_highlights(game),
            "</svg>",
        ]
    )
