"""How positions come in and answers go out, which all the commands share."""

import pytest


@pytest.mark.parametrize(
    ("position", "echo"),
    [
        ("4 4 5 5", "4,4,5,5"),
        ("4-4-5-5", "4-4-5-5"),
        ("4;4;5;5", "4;4;5;5"),
        ("DDee", "DDee"),
        ("4455 -2", "4455"),
        ("1. 4 4 2. 5 5", "1.,4,4,2.,5,5"),
        ("......./" * 4 + "...oo../...xx..", "......./" * 4 + "...oo../...xx.."),
    ],
)
def test_a_position_is_echoed_as_given_with_commas_for_spaces(c4, position, echo):
    assert c4("solve", position).lines == c4("solve", input=position).lines == [f"{echo} 18"]


def test_a_last_single_number_is_a_move_unless_scores_are_checked(c4):
    assert c4("solve", "1 2 1 2 1 2 1").lines == ["1,2,1,2,1,2,1 -18"]
    assert c4("solve", "--check", "1 2 1 2 1 2 1", status=1).lines == ["1,2,1,2,1,2 18"]


def test_a_lone_number_on_a_wide_board_is_one_column(c4):
    (board,) = c4.json("show", "--size", "12x1", "11")
    assert board["diagram"] == "..........x.:o"


def test_squares_that_begin_with_dashes_are_no_option(c4):
    squares = "-" * 27 + "OX------XO" + "-" * 27 + " X"
    (board,) = c4.json("show", "--game", "turnabout", squares)
    assert board["moves"] == ["d3", "c4", "f5", "e6"]


@pytest.mark.parametrize(
    ("line", "echo", "column", "cause"),
    [
        ("4408", "4408", 3, "column 0 is not on the board"),
        ("1111111", "1111111", 7, "the column is full"),
        ("12121212", "12121212", 8, "the game is over"),
        ("44 53", "44", 4, "scores here are -21 to 21"),
        ("44x4", "44x4", 3, "drop-out"),
        ("x.../..../o...", "x.../..../o...", 1, "floats"),
        ("..../xx..", "..../xx..", 1, "2 x and 0 o"),
        ("44\x00", "44?", 3, "not text"),
    ],
)
def test_a_bad_line_is_reported_and_the_others_are_answered(c4, line, echo, column, cause):
    result = c4("solve", input=f"4455\n\n{line}\n44553\n", status=1)
    assert result.lines == ["4455 18", f"{echo} error", "44553 -18"]
    assert f"standard input, line 3, column {column}: " in result.stderr
    assert cause in result.stderr


def test_a_bad_or_empty_argument_is_named_by_its_number(c4):
    result = c4("solve", "4455", "48", "", status=1)
    assert result.lines == ["4455 18", "48 error", '"" error']
    assert "argument 2, column 2" in result.stderr
    assert "argument 3: there is no position" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(
    "text",
    [
        "Test positions\r\nmoves\tscore\r\n\r\n4455\t18 # a comment\r\n44553\t\u221218",
        'id,Score,Position\n1,18,"4455"\n2,-18.0,44553\n',
    ],
)
def test_a_file_reads_as_people_save_it(c4, tmp_path, encoding, text):
    path = tmp_path / "my positions.csv"
    path.write_bytes(text.encode(encoding))
    result = c4("solve", "--check", "--input", path)
    assert result.lines == ["4455 18", "44553 -18"]
    assert "2 right" in result.stderr


@pytest.mark.parametrize("command", ["solve", "analyze"])
def test_each_line_is_answered_before_the_next_is_read(c4, command):
    process = c4.start(command)
    for position in ["1212121", "9", "44553"]:
        print(position, file=process.stdin, flush=True)
        assert process.stdout.readline().split()[0] == position
    process.stdin.close()
    assert process.wait() == 1


def test_many_lines_on_many_threads_keep_their_order(c4):
    answers = ["4455 18", "9 error", "44553 -18", "..../..../..../.xo. 0", "1212121 -18"] * 500
    text = "".join(answer.split()[0] + "\n" for answer in answers)
    assert c4("solve", "--threads", 4, "--table", 1, input=text, status=1).lines == answers


def test_an_endless_line_is_refused_and_the_next_is_read(c4):
    result = c4("solve", input="4" * (2 << 20) + "\n4455\n", status=1)
    assert result.lines[0].endswith(" error")
    assert result.lines[1:] == ["4455 18"]
    assert "limit of 1048576 bytes" in result.stderr
