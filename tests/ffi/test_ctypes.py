"""The shared library from ctypes, with no C glue: plain structs, buffers and callbacks."""

import ctypes
import threading
from ctypes import CFUNCTYPE, POINTER, byref, c_char, c_int32, c_int64, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path

import pytest

libc4 = ctypes.CDLL(str(Path(__file__).resolve().parents[2] / "build-strict" / "lib" / "libc4.so.1"))

OK, STOPPED, ERROR_COLUMN_FULL, ERROR_BUFFER = 0, 1, -21, -5
SCORE_UNKNOWN = -32767


def sized_struct(**fields):
    """A struct that may stop short of the library's, as one from an older header does."""

    class Sized(ctypes.Structure):
        _fields_ = [("size", c_uint32), *fields.items()]

        def __init__(self, **values):
            super().__init__(size=ctypes.sizeof(self), **values)

    return Sized


Error = sized_struct(status=c_int32, offset=c_uint64, line=c_uint32, column=c_uint32, message=c_char * 488)
GameOptions = sized_struct(kind=c_int32, width=c_int32, height=c_int32)
Solution = sized_struct(score=c_int32, lower=c_int32, upper=c_int32, move=c_int32)
Progress = sized_struct(depth=c_int32, nodes=c_uint64, microseconds=c_uint64, lower=c_int32, upper=c_int32)
ProgressCallback = CFUNCTYPE(c_int32, c_void_p, POINTER(Progress))
SolutionCallback = CFUNCTYPE(c_int32, c_void_p, c_size_t, POINTER(Solution))
SolverOptions = sized_struct(threads=c_uint32)
Limits = sized_struct(
    depth=c_int32, nodes=c_int64, milliseconds=c_int64, stop=c_void_p, progress=ProgressCallback, context=c_void_p
)


@pytest.fixture
def create():
    """create(NOUN, options) makes a handle, which is destroyed after the test."""
    handles = []

    def make(noun, options=None):
        handle = c_void_p()
        assert getattr(libc4, f"c4_{noun}_create")(options and byref(options), byref(handle), None) == OK
        handles.append((noun, handle))
        return handle

    yield make
    for noun, handle in handles:
        getattr(libc4, f"c4_{noun}_destroy")(handle)


def parse(game, text, error=None):
    return libc4.c4_game_parse(game, text, c_size_t(len(text)), 0, error and byref(error))


def test_a_position_is_solved(create):
    game, best = create("game"), Solution()
    assert parse(game, b"4455") == OK
    assert libc4.c4_solver_best_move(create("solver"), game, 0, None, byref(best), None) == OK
    assert (best.score, best.move) == (18, 2)


def test_an_error_has_its_place_and_cause(create):
    error = Error()
    assert parse(create("game"), b"4444444", error) == error.status == ERROR_COLUMN_FULL
    assert (error.offset, error.line, error.column) == (6, 1, 7)
    assert b"the column is full" in error.message


def test_a_text_is_measured_and_then_written(create):
    game, length = create("game", GameOptions(width=3, height=2)), c_size_t()
    assert libc4.c4_game_play(game, 1) == OK
    assert libc4.c4_game_format_diagram(game, None, c_size_t(0), byref(length)) == ERROR_BUFFER
    text = ctypes.create_string_buffer(length.value + 1)
    assert libc4.c4_game_format_diagram(game, text, c_size_t(len(text)), None) == OK
    assert text.value == b".../.x.:o"


def test_a_callback_runs_on_the_calling_thread_and_ends_the_search(create):
    heard = []

    @ProgressCallback
    def listen(context, progress):
        heard.append((threading.get_ident(), context, progress.contents.nodes))
        return len(heard) == 3

    solver, solution = create("solver", SolverOptions(threads=2)), Solution()
    endless = create("game", GameOptions(width=11, height=8))
    limits = Limits(progress=listen, context=42)
    assert libc4.c4_solver_solve(solver, endless, 0, byref(limits), byref(solution), None) == STOPPED
    assert [call[:2] for call in heard] == [(threading.get_ident(), 42)] * 3
    assert heard[0][2] <= heard[2][2]
    assert solution.score == SCORE_UNKNOWN
    assert solution.lower < solution.upper


def test_a_batch_calls_back_in_order(create):
    games = (c_void_p * 3)(create("game"), create("game"), create("game"))
    for game, text in zip(games, [b"4455", b"44553", b"1212121"]):
        assert parse(c_void_p(game), text) == OK
    answers = []

    @SolutionCallback
    def collect(_, index, solution):
        answers.append((index, solution.contents.score))
        return 0

    solver = create("solver", SolverOptions(threads=2))
    assert libc4.c4_solver_solve_many(solver, games, c_size_t(3), 0, None, None, collect, None, None) == OK
    assert answers == [(0, 18), (1, -18), (2, -18)]
