"""What changes on a terminal, and Ctrl-C."""

import os
import pty
import re
import signal

import pytest

pytestmark = pytest.mark.posix

ENDLESS = ["--size", "11x8", "--table", 1, "--threads", 2]  # no machine solves this board from the start


class Terminal:
    def __init__(self):
        self.screen, self.device = pty.openpty()
        self.text = ""

    def wait_for(self, pattern):
        while not re.search(pattern, self.text):
            self.text += os.read(self.screen, 4096).decode()

    def visible_lines(self):
        """What is left once each carriage return has let later text overwrite earlier text."""
        lines = []
        for line in self.text.split("\r\n")[:-1]:
            shown = ""
            for piece in line.split("\r"):
                shown = piece + shown[len(piece) :]
            lines.append(shown.rstrip())
        return lines


@pytest.fixture
def terminal():
    opened = Terminal()
    yield opened
    os.close(opened.screen)
    os.close(opened.device)


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        (["solve", "4455"], "4455 18  (first wins in 2)"),
        (["solve", "--weak", "44553"], "44553 -1  (first wins)"),
        (["solve", "--size", "4x4", "-"], "- 0  (draw)"),
        (["solve", "--game", "turnabout", "--size", "4x4", "-"], "- -10  (second wins by 10)"),
        (["solve", *ENDLESS, "--nodes", 10, "-"], "- ?  (unproved)"),
        (["analyze", "44553"], "44553" + " -18" * 7 + "  (first wins in 1)"),
    ],
)
def test_a_terminal_gets_the_score_in_words(c4, terminal, arguments, line):
    assert c4.start(*arguments, stdout=terminal.device).wait() == 0
    terminal.wait_for("\n")
    assert terminal.visible_lines() == [line]


def test_a_long_solve_shows_progress_and_ctrl_c_gives_its_bounds(c4, terminal):
    process = c4.start("solve", *ENDLESS, "-", stderr=terminal.device)
    terminal.wait_for(r"million nodes, score from -?\d+ to -?\d+")
    process.send_signal(signal.SIGINT)
    terminal.wait_for("interrupted\r\n")
    assert process.wait() == 130
    assert process.stdout.read() == ""
    bounds, farewell = terminal.visible_lines()
    assert re.fullmatch(r"c4: argument 1: so far, the score is from -?\d+ to -?\d+", bounds)
    assert farewell == "c4: interrupted"


def test_a_pipe_gets_no_progress(c4):
    assert c4("solve", *ENDLESS, "--ms", 400, "-").stderr == ""


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", *ENDLESS, "ababab", "-", "a"],
        ["solve", *ENDLESS[2:], "--game", "turnabout", "e6f4e3f6g5d6e7f5c5", "-"],
        ["analyze", *ENDLESS, "abababa", "-"],
    ],
)
def test_ctrl_c_keeps_the_answers_so_far_and_gives_no_others(c4, arguments):
    process = c4.start(*arguments)
    assert "?" not in process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert process.stdout.read() == ""
    assert process.wait() == 130


@pytest.mark.parametrize("arguments", [["perft", 40], ["solve"]])
def test_ctrl_c_ends_a_count_and_a_wait_for_input(c4, arguments):
    process = c4.start(*arguments)
    print("4455", file=process.stdin, flush=True)
    assert process.stdout.readline() in ["1 7\n", "4455 18\n"]
    process.send_signal(signal.SIGINT)
    assert process.wait() == 130
