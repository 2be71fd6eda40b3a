"""Help, bad usage and failures of the system."""

import re
import shlex
from pathlib import Path

import pytest

DOCS = Path(__file__).resolve().parents[2] / "docs"


def commands(c4):
    listing = c4("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    names = [re.split(r"  +", line.strip())[0] for line in listing.splitlines()]
    assert {"solve", "analyze", "show", "perft", "book build"} <= set(names)
    return [shlex.split(name) for name in names]


def test_each_command_has_help_with_an_example(c4):
    for command in commands(c4):
        text = c4(*command, "--help").stdout
        assert "Example" in text
        assert c4("help", *command).stdout == text


def test_the_help_says_whose_score_it_is(c4):
    for command in [[], ["solve"], ["analyze"]]:
        assert "side to move" in c4(*command, "--help").stdout


@pytest.mark.parametrize("page", ["command.md", "c4.1"])
def test_the_manual_names_every_command_and_option(c4, page):
    text = (DOCS / page).read_text().replace("\\-", "-")
    for command in commands(c4):
        assert "c4 " + " ".join(command) in text
        options = re.findall(r"^  (--[a-z-]+)", c4(*command, "--help").stdout.split("Options:")[1], re.MULTILINE)
        assert [option for option in options if not re.search(option + r"(?![a-z-])", text)] == []


def test_the_version(c4):
    assert re.fullmatch(r"c4 1\.\d+\.\d+\n", c4("--version").stdout)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Usage"),
        ("book", "book merge"),
        ("slove 4", "'slove' is not a command"),
        ("solve --wek 4", "unknown option '--wek'"),
        ("solve --weak=1 4", "takes no value"),
        ("solve 4 --table", "needs a value"),
        ("solve --table 0 4", "--table must be"),
        ("solve --threads 257 4", "from 1 to 256"),
        ("solve --nodes 1e6 4", "whole number"),
        ("solve --ms 99999999999999999999 4", "whole number"),
        ("solve --game chess 4", "'chess'"),
        ("solve --size 7 4", "such as 7x6"),
        ("solve --size 17x6 4", "17x6"),
        ("show --game turnabout --size 5x5 -", "4x4, 6x6 or 8x8"),
        ("show --game turnabout --connect 4 -", "no line length"),
        ("solve --input missing.txt", "cannot read missing.txt"),
        ("solve --input . ", "cannot read ."),
        ("solve --input missing.txt 4", "not both"),
        ("perft", "takes a depth"),
        ("perft 0", "the depth"),
        ("book build", "one file"),
        ("book build --shard 3/2 a.c4book", "--shard"),
        ("book build --game turnabout a.c4book", "for connect"),
        ("book build --size 12x12 a.c4book", "12x12"),
        ("book merge a.c4book", "the books to join"),
        ("book merge a.c4book missing.c4book", "cannot read missing.c4book"),
    ],
)
def test_bad_usage_names_its_cause_and_writes_nothing(c4, tmp_path, arguments, cause):
    result = c4(*arguments.split(), status=2, cwd=tmp_path)
    assert cause in result.stderr
    assert result.stdout == ""
    assert list(tmp_path.iterdir()) == []


def test_options_may_follow_positions_and_take_an_equals_sign(c4):
    assert c4("solve", "-", "--size=4x4", "--game=CONNECT", "--seed", 1).lines == ["- 0"]


@pytest.mark.parametrize("arguments", [["solve", "4455"], ["show", "-"], ["perft", 2], ["--help"]])
def test_output_that_cannot_be_written_is_a_system_failure(c4, arguments):
    with open("/dev/full", "w") as full:
        process = c4.start(*arguments, stdout=full)
    assert "cannot write the output: No space left" in process.stderr.read()
    assert process.wait() == 3


def test_the_manuals_examples_print_what_is_shown(c4):
    examples = re.findall(r"^\$ c4 (.*)\n((?:[^$`].*\n)*)", (DOCS / "command.md").read_text(), re.MULTILINE)
    assert len(examples) >= 5
    for words, shown in examples:
        result = c4(*shlex.split(words), status=None)
        assert result.stdout + result.stderr == shown
