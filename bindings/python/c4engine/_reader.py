"""Files of positions."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import BinaryIO

from ._errors import Error, call, check, create, failure_in
from ._game import Game, clone, snapshot_of_rules, text_flags
from ._library import CData, check_callback, lib, new_struct, to_bytes, to_str

PIECE_BYTES = 1 << 16


@dataclass(frozen=True)
class Record:
    """One line of a file of positions."""

    line: int
    """Its number, from 1."""
    position: str
    """The position as given, with commas for inner white space."""
    game: Game
    score: int | None
    """The expected score, if the line gave one."""


def read_positions(
    file: str | os.PathLike[str] | BinaryIO,
    *,
    rules: Game | None = None,
    scores: bool = False,
    header: bool = True,
    zero_based: bool = False,
    on_error: Callable[[str, Error], object] | None = None,
) -> Iterator[Record]:
    """Reads a path or a binary file piece by piece, as `c4 solve` does: a position a line, with an optional score.

    `rules` gives the game and the board. With `scores`, the last field of a line such as "7 2" is a score. Without
    `header`, no line is passed over as a title. A bad line raises its error, unless there is an `on_error`, which
    receives the position and the error while reading goes on.
    """
    check_callback("on_error", on_error)
    if not isinstance(file, (str, os.PathLike)) and not hasattr(file, "read"):
        raise TypeError(f"file must be a path or a binary file, not {type(file).__name__}")
    flags = (lib.C4_READ_SCORES if scores else 0) | (0 if header else lib.C4_READ_NO_HEADER) | text_flags(zero_based)
    options = new_struct("c4_reader_options", flags=flags)
    reader = create(lib.c4_reader_create, lib.c4_reader_destroy, "c4_reader", options)
    return _records(reader, _pieces(file), snapshot_of_rules(rules), on_error)


def _pieces(file: str | os.PathLike[str] | BinaryIO) -> Iterator[bytes]:
    if isinstance(file, (str, os.PathLike)):
        with open(file, "rb") as opened:
            yield from _pieces(opened)
    else:
        while piece := file.read(PIECE_BYTES):
            yield to_bytes("what the file holds (open it with 'rb')", piece)


def _records(
    reader: CData, pieces: Iterable[bytes], rules: CData, on_error: Callable[[str, Error], object] | None
) -> Iterator[Record]:
    for piece in pieces:
        call(lib.c4_reader_feed, reader, piece, len(piece))
        yield from _whole_lines(reader, rules, on_error)
    check(lib.c4_reader_finish(reader))
    yield from _whole_lines(reader, rules, on_error)


def _whole_lines(reader: CData, rules: CData, on_error: Callable[[str, Error], object] | None) -> Iterator[Record]:
    record, error = new_struct("c4_record"), new_struct("c4_error")
    while True:
        game = clone(rules)
        status = lib.c4_reader_next(reader, rules, game, record, error)
        if status in (lib.C4_NEED_INPUT, lib.C4_END):
            return
        if status == lib.C4_OK:
            score = record.score if record.has_score else None
            yield Record(record.line, to_str(record.position), Game._own(game), score)
        elif on_error is None or status == lib.C4_ERROR_MEMORY:
            raise failure_in(status, error)
        else:
            on_error(to_str(record.position), failure_in(status, error))
