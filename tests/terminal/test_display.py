"""Sizes, colour, ASCII, and the state that the terminal is left in."""

import os
import signal

import pytest
from terminal import DOWN, ENTER, Board

# Runs the game between two readings of the terminal's modes. The inner shell tells its process, and becomes the game.
WATCHED = """/bin/stty -g >before; ulimit -c 0; trap : INT
/bin/sh -c 'echo $$ >pid; exec "$0" play' "$0"; echo $? >status; /bin/stty -g >after"""


@pytest.mark.parametrize(
    ("width", "height", "marks"), [(16, 16, 1), (2, 16, 1), (16, 1, 1), (12, 9, 2), (9, 7, 0), (3, 2, 0)]
)
def test_boards_fit_80_by_24_with_all_around_them(home, width, height, marks):
    terminal = home.begin(f"--game dropout --size {width}x{height}")
    board = Board(terminal, width, height, marks=marks)
    board.has_arrow((width - 1) // 2)
    for turn, column in [(2, 0), (3, width - 1)]:
        terminal.click(*board.place(0, column))
        terminal.see(f"Turn {turn} ")
    terminal.send(DOWN)
    board.has_arrow((width - 1) // 2, under=True)
    board.shows("1" + "." * (width - 2) + "2")
    assert any("Player 1" in line and "Player 2" in line for line in terminal.lines[:-3])
    terminal.see("N New Game", "Q Quit")


def test_a_board_of_one_cell_is_a_game_too(home):
    terminal = home.begin("--size 1x1")
    terminal.send(ENTER)
    terminal.see("DRAW", "the board is full")


def test_the_board_follows_the_size_of_the_window(home):
    terminal = home.begin(position="4453")
    for size, cell_height in [((40, 120), 5), ((10, 30), None), ((20, 70), 2), ((24, 80), 3)]:
        terminal.resize(*size)
        if cell_height is None:
            terminal.see("The window is too small")
            continue
        terminal.until(lambda: "Undo" in terminal.lines[-1], "the keys on the last row")
        board = Board(terminal)
        assert board.cell_height == cell_height
        board.shows("...2...", "..211..")


def test_no_color_leaves_shapes_that_tell_the_players_apart(home):
    terminal = home.begin(position="12", NO_COLOR="1")
    board = Board(terminal)
    row = board.place(5, 0)[0]
    solid, ring = (terminal.lines[row][x - 2 : x + 3] for x in board.columns[:2])
    assert solid == "█████"
    assert ring not in (solid, "  ·  ")
    assert ring[0] == ring[-1] == "█"
    cells = [cell for line in terminal.screen.buffer.values() for cell in line.values()]
    assert {cell.fg for cell in cells} | {cell.bg for cell in cells} == {"default"}


@pytest.mark.parametrize(
    ("options", "env"), [("", {"LANG": "C"}), ("--ascii", {}), ("", {"LANG": "C", "TERM": "vt100"})]
)
def test_ascii_is_enough_for_every_view(home, options, env):
    terminal = home.begin(options, "445566", **env)
    terminal.send("7")
    Board(terminal, marks=2).shows("...222.", "...1111")
    for key, text in [("w", "Review"), ("n", "Who goes first"), (ENTER, "move the arrow"), ("@", "Demonstration")]:
        terminal.send(key)
        terminal.see(text)
    assert terminal.output.isascii()


@pytest.mark.parametrize("term", ["dumb", "no-such-terminal"])
def test_a_terminal_with_no_screen_gets_the_plain_game(home, term):
    terminal = home.open("--players 2 --first you", TERM=term)
    terminal.see("line by line", "Turn 1.")
    terminal.send("4\n")
    terminal.see("Player 1 played column 4.")


@pytest.mark.parametrize(
    ("way", "status"),
    [("q", 0), ("\x03", 130)]
    + [(number, 128 + number) for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGABRT)],
)
def test_every_exit_restores_the_terminal(home, way, status):
    terminal = home.spawn(["/bin/sh", "-c", WATCHED, home.c4])
    terminal.see("Demonstration")
    assert terminal.screen.cursor.hidden
    if isinstance(way, str):
        terminal.send(way)
    else:
        os.kill(int((home.path / "pid").read_text()), way)
    terminal.finish()
    assert int((home.path / "status").read_text()) == status
    assert (home.path / "after").read_text() == (home.path / "before").read_text() != ""
    assert not terminal.screen.cursor.hidden
    for mode in (b"\x1b[?1049", b"\x1b[?1006;1000"):  # the second screen, and the mouse
        assert terminal.output.rindex(mode + b"l") > terminal.output.rindex(mode + b"h")


def test_a_message_of_two_lines_leaves_the_board_whole(home):
    terminal = home.begin(position="4453")
    terminal.send("s", "a-long-name-" * 6, ENTER)
    terminal.see("Saved as a-long-name-")
    Board(terminal).shows("...2...", "..211..")
