"""Matches between two AIs."""

from __future__ import annotations

import copy
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

from ._ai import AI
from ._enums import Side
from ._errors import call, check, failure, positive
from ._game import START, Game, Position, clone, snapshot
from ._library import UINT32, UINT64, CData, check_callback, ffi, integer, lib, new_struct, to_seconds
from ._search import Limit, Search, Trap, run_search

MAX_THREADS = 256  # the library's limit, which must hold before an AI is copied for each
NO_OPENING = -1


@dataclass(frozen=True)
class MatchResult:
    """The score of a match, for A."""

    wins: int
    draws: int
    losses: int
    elo: float
    """How much stronger A is. A clean sweep counts as half a game short of one."""
    elo_error: float
    """Half the width of the 95% confidence interval around `elo`."""
    a_moves: int
    a_time: float
    b_moves: int
    b_time: float

    @property
    def games(self) -> int:
        """How many games were finished."""
        return self.wins + self.draws + self.losses

    @staticmethod
    def rate(wins: int, draws: int, losses: int) -> MatchResult:
        """Works out the Elo of any score, such as that of several matches added up."""
        counts = {"wins": wins, "draws": draws, "losses": losses}
        score = new_struct("c4_match_result", **{name: integer(name, each, UINT32) for name, each in counts.items()})
        check(lib.c4_match_rate(score))
        return _to_result(score)


@dataclass(frozen=True)
class MatchGame:
    """A game of a match that has just ended."""

    index: int
    """From 0. With several threads, games may end out of order."""
    game: Game
    """A copy, which may be kept."""
    a_side: Side
    so_far: MatchResult


def play_match(
    a: AI | str,
    b: AI | str,
    limit: Limit | Search | None = None,
    *,
    start: Position = START,
    games: int = 100,
    seed: int = 0,
    opening_plies: int = 4,
    threads: int = 1,
    on_game: Callable[[MatchGame], object] | None = None,
) -> MatchResult:
    """Plays pairs of games from random openings, with the AIs swapping sides. `a` and `b` are AIs or specs.

    Time, depth and nodes hold for each move, and a stop ends the match. Each AI is reset before each game. Threads
    after the first play with deep copies of the AIs. Without a time limit, any number of threads gives one result.
    """
    check_callback("on_game", on_game)

    def hear(context: CData, index: int, game: CData, a_side: int, so_far: CData) -> int:
        if on_game is not None:
            on_game(MatchGame(index, Game._own(clone(game)), Side(a_side), _to_result(so_far)))
        return 0

    trap = Trap()
    finished = ffi.NULL if on_game is None else trap.callback("c4_match_callback", hear)
    options = new_struct(
        "c4_match_options",
        games=positive("games", games, UINT32),
        seed=integer("seed", seed, UINT64),
        opening_plies=_opening_plies(opening_plies),
        finished=finished,
    )
    position, score = snapshot(start), new_struct("c4_match_result")
    teams = _team(a, threads), _team(copy.deepcopy(b) if b is a else b, threads)
    with ExitStack() as held:
        for ai in teams[0] + teams[1]:
            held.enter_context(ai._use())
        pointers = [[ai._pointer for ai in team] for team in teams]
        for ai in teams[0] + teams[1]:
            held.callback(ai._trap.reraise)
        inputs = position, *pointers, len(teams[0]), options
        run_search(limit, lambda limits: call(lib.c4_match_play, *inputs, limits, score), trap)
    return _to_result(score)


def to_ai(player: AI | str) -> AI:
    if not isinstance(player, (AI, str)):
        raise TypeError(f"a player must be AI or str, not {type(player).__name__}")
    return AI(player) if isinstance(player, str) else player


def _team(player: AI | str, threads: int) -> list[AI]:
    count = integer("threads", threads)
    if not 1 <= count <= MAX_THREADS:
        raise failure(lib.C4_ERROR_OPTION, f"threads must be 1 to {MAX_THREADS}, not {count}")
    first = to_ai(player)
    return [first, *(copy.deepcopy(first) for _ in range(count - 1))]


def _opening_plies(plies: int) -> int:
    number = integer("opening_plies", plies)
    if number < 0:
        raise failure(lib.C4_ERROR_OPTION, f"opening_plies must be at least 0, not {number}")
    return number or NO_OPENING


def _to_result(score: CData) -> MatchResult:
    effort = score.a_moves, to_seconds(score.a_microseconds), score.b_moves, to_seconds(score.b_microseconds)
    return MatchResult(score.wins, score.draws, score.losses, score.elo, score.elo_error, *effort)
