"""c4 show and c4 perft."""

import os

import pytest

# The distinct positions are OEIS A212693, and Turnabout's counts are A124004.
COUNTS = {
    "--game connect": [7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572],
    "--game dropout": [7, 49, 392, 3087, 26320, 220626, 1965614, 17029874],
    "--game turnabout": [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800],
    "--distinct": [7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623, 4568683, 12236101],
}
QUICK_DEPTH = 10


@pytest.mark.slow
@pytest.mark.parametrize("options", COUNTS)
def test_perft_matches_the_tables(c4, options):
    counts = COUNTS[options] if os.environ.get("C4_THOROUGH") else COUNTS[options][:QUICK_DEPTH]
    expected = [f"{depth} {count}" for depth, count in enumerate(counts, 1)]
    assert c4("perft", *options.split(), len(counts)).lines == expected


def test_perft_counts_from_a_position(c4):
    assert c4.json("perft", 2, "444444") == [{"depth": 1, "count": 6}, {"depth": 2, "count": 36}]
    assert c4("perft", 1, "1212121").lines == ["1 0"]
    assert c4("perft", "--game", "turnabout", 2, "e6f4e3f6g5d6e7f5c5").lines == ["1 1", "2 1"]
    assert "column 2" in c4("perft", 1, "48", status=1).stderr


def test_perft_prints_no_count_that_a_limit_cut_short(c4):
    result = c4("perft", "--nodes", 100, 9)
    assert 0 < len(result.lines) < 9
    assert [int(line.split()[1]) for line in result.lines] == COUNTS["--game connect"][: len(result.lines)]
    assert "a limit ended" in result.stderr


@pytest.mark.parametrize(
    ("moves", "dropout", "popout"),
    [
        ("134122213111x1", "first", "first"),
        ("1121344x4", "first", "first"),
        ("1332211442x1", "second", "first"),
        ("11x1x111x1x1", "draw", "draw"),
        ("257771314744647214154617633623313656555222", "draw", "none"),
    ],
)
def test_the_last_line_is_the_result(c4, moves, dropout, popout):
    assert c4("show", "--game", "dropout", moves).lines[-1] == f"result: {dropout}"
    assert c4("show", "--game", "popout", moves).lines[-1] == f"result: {popout}"


def test_a_winning_line_is_drawn_in_capitals(c4):
    assert c4("show", "--size", "5x3", "--connect", 3, "22334").lines == [
        "22334",
        ". . . . .",
        ". o o . .",
        ". X X X .",
        "1 2 3 4 5",
        "diagram: ...../.oo../.xxx.:o",
        "legal moves: none",
        "line of first: b1 c1 d1",
        "result: first",
    ]


def test_turnabout_shows_its_legal_squares_and_its_discs(c4):
    assert c4("show", "--game", "turnabout", "--size", "4x4", "b1").lines == [
        "b1",
        "  a b c d",
        "1 * x * .",
        "2 . x x .",
        "3 * x o .",
        "4 . . . .",
        "diagram: .x../.xx./.xo./....:o",
        "discs: first 4, second 1",
        "to move: second (o)",
        "legal moves: a1 c1 a3",
        "result: none",
    ]


def test_a_wipe_out_and_a_forced_pass(c4):
    over, stuck = c4.json("show", "--game", "turnabout", "e6f4e3f6g5d6e7f5c5", "d3c3b3b2f5a3a1c1")
    assert (over["result"], over["first"]["count"], over["second"]["count"]) == ("first", 13, 0)
    assert stuck["moves"] == ["pass"]


def test_json_gives_both_lines_of_a_double_line(c4):
    (board,) = c4.json("show", "--game", "dropout", "1332211442x1")
    assert board["first"]["winning_cells"] == [28, 29, 30, 31]
    assert board["second"]["winning_cells"] == [35, 36, 37, 38]


def test_zero_based_columns_are_read_and_written(c4):
    (board,) = c4.json("show", "--game", "dropout", "--size", "3x1", "--zero-based", "02")
    assert (board["diagram"], board["moves"]) == ("x.o:x", ["1", "x0"])
