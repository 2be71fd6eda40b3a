"""Opening books."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ._errors import call, check, create
from ._game import Game, Position, new_game, snapshot
from ._handle import Handle
from ._library import CData, ffi, lib, new_struct, to_bytes, to_score, typed


@dataclass(frozen=True)
class BookInfo:
    """What a book holds. A position's ply is its number of checkers."""

    width: int
    height: int
    plies: int
    """The ply to which it was meant to hold every position."""
    complete_plies: int
    """The ply to which it does, or -1. A shard or a stopped build falls short of `plies`."""
    deepest: int
    """The ply of its deepest position, or -1 if it is empty."""
    positions: int


@dataclass(frozen=True)
class BookRecord:
    """One position that a build has solved."""

    data: bytes
    """What to append to the journal."""
    done: int
    """Positions solved in this round, out of `total`."""
    total: int
    follow_nodes: int
    """0 in the first round. A later one has the children of positions that cost this much."""


class Book(Handle):
    """The exact scores of early Connect positions on one board. It never changes, so threads may share it."""

    __slots__ = ()

    def __init__(self, data: bytes) -> None:
        """Checks and copies the bytes of a book."""
        data = to_bytes("a book", data)
        self._owned = create(lib.c4_book_load, lib.c4_book_destroy, "c4_book", data, len(data), ffi.NULL)

    @staticmethod
    def open(path: str | os.PathLike[str]) -> Book:
        """Reads a file. To write one, use `bytes(book)`."""
        return Book(Path(path).read_bytes())

    @staticmethod
    def embedded() -> Book | None:
        """Returns the 7x6 book inside the library, or None if the build left it out."""
        pointer = lib.c4_book_embedded()
        return Book._own(pointer) if pointer else None

    @staticmethod
    def merge(books: Iterable[Book]) -> Book:
        """Joins books, such as the shards of a build, and adds each early position whose children are all known."""
        parts = [typed("a book", book, Book)._pointer for book in books]
        return Book._own(create(lib.c4_book_merge, lib.c4_book_destroy, "c4_book", parts, len(parts), ffi.NULL))

    @property
    def info(self) -> BookInfo:
        info = new_struct("c4_book_info")
        check(lib.c4_book_read_info(self._pointer, info))
        return BookInfo(info.width, info.height, info.plies, info.complete_plies, info.deepest, info.positions)

    def get(self, position: Position) -> int | None:
        """Returns a position's score, or None if the book lacks it."""
        score = ffi.new("int32_t *")
        call(lib.c4_book_find, self._pointer, snapshot(position), score)
        return to_score(score[0])

    def items(self) -> Iterator[tuple[Game, int]]:
        """Yields each position and its score, in order of ply. Mirror images share an entry."""
        book, score = self._pointer, ffi.new("int32_t *")
        for index in range(len(self)):
            game = new_game()
            call(lib.c4_book_read_entry, book, index, game, score)
            yield Game._own(game), score[0]

    def __len__(self) -> int:
        return self.info.positions

    def __bytes__(self) -> bytes:
        book, length = self._pointer, ffi.new("size_t *")
        start = lib.c4_book_bytes(book, length)
        return bytes(ffi.buffer(start, length[0]))

    @staticmethod
    def _own(pointer: CData) -> Book:
        book = Book.__new__(Book)
        book._owned = pointer
        return book

    def _state(self) -> dict[str, Any]:
        return {"data": bytes(self)}

    def _restore(self, state: dict[str, Any]) -> None:
        Book.__init__(self, state["data"])


def hold_book(book: Book | bool) -> Book | bool:
    """Checks the `book` of a solver or an AI. A Book gives a private twin, which stays open if the caller closes it."""
    return book if isinstance(book, bool) else Book._own(typed("book", book, Book)._pointer)
