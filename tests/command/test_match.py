"""c4 best, c4 match, and the example of a plug-in."""

import re

import pytest


def test_best_wins_blocks_and_passes(c4):
    assert c4("best", "121212", "12121").lines == ["121212 1", "12121 1"]
    assert c4("best", "--zero-based", "01010").lines == ["01010 0"]
    assert c4("best", "--game", "dropout", "--ai", "priority", "134122213111").lines == ["134122213111 x1"]
    assert c4("best", "--game", "turnabout", "xo../..../..../....:o").lines == ["xo../..../..../....:o pass"]


def test_best_tells_what_it_knows_in_json(c4):
    (answer,) = c4.json("best", "--ai", "alphabeta:depth=4,endgame=0", "4455")
    assert (answer["kind"], answer["score"], answer["plies"]) == ("win", 18, 3)
    assert answer["move"] == answer["variation"][0] in "36"
    assert c4.json("best", "--ai", "priority", "445")[0]["rule"] == 4


def test_a_finished_game_is_a_bad_line_and_the_rest_are_answered(c4):
    result = c4("best", "1212121", "121212", status=1)
    assert result.lines == ["1212121 error", "121212 1"]
    assert "the game is over" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("best --ai genius -", "random, priority, alphabeta, perfect, level"),
        ("best --ai level:0 -", "from 1 to 10"),
        ("best --ai priority --game turnabout -", "these do: random, alphabeta"),
        ("match random", "two AIs"),
        ("match random priority:wins=1", "win=0..100"),
        ("match random gtp:engine", "--game turnabout"),
    ],
)
def test_a_bad_player_is_refused_with_what_is_valid(c4, arguments, cause):
    assert cause in c4(*arguments.split(), status=2).stderr


@pytest.mark.parametrize("game", ["connect", "dropout", "popout", "turnabout"])
def test_the_score_is_that_of_the_games_played(c4, game):
    arguments = ["match", "--game", game, "level:4", "random", "--games", 20, "--seed", 3]
    *games, total = c4.json(*arguments)
    shown = c4.json("show", "--game", game, input="\n".join(each["moves"] for each in games))
    assert [each["result"] for each in shown] == [each["result"] for each in games]
    assert sum(each["first"] == "level:4" for each in games) == 10
    assert sum(each.get(each["result"]) == "level:4" for each in games) == total["wins"] > 12
    assert c4(*arguments).lines[-1].split()[:3] == [str(total[name]) for name in ["wins", "draws", "losses"]]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["connect", "dropout"])
def test_priority_plays_100000_games_to_their_end(c4, game):
    """An illegal move would end the match with an error."""
    line = c4("match", "--game", game, "priority:win=90,block=80", "priority", "--games", 100_000).lines[-1]
    wins, draws, losses = map(int, line.split()[:3])
    assert wins + draws + losses == 100_000
    assert losses > wins


@pytest.mark.slow
@pytest.mark.parametrize("game", ["connect", "dropout", "turnabout"])
def test_the_low_levels_make_a_ladder(c4, game):
    for level in range(2, 7):
        total = c4.json("match", "--game", game, f"level:{level}", f"level:{level - 1}", "--games", 400)[-1]
        assert total["wins"] + total["draws"] / 2 >= 0.6 * 400, level


@pytest.mark.slow
@pytest.mark.parametrize("rival", ["random", "priority", "alphabeta:depth=8"])
def test_perfect_wins_whenever_it_moves_first(c4, rival):
    games = c4.json("match", "perfect", rival, "--games", 10, "--opening", 0)[:-1]
    assert [each["result"] for each in games if each["first"] == "perfect"] == ["first"] * 5


def test_the_monte_carlo_example_beats_random_play(program):
    wins = re.fullmatch(r"Monte Carlo against random: (\d+) won, .*", program("custom_ai")("random").lines[0])[1]
    assert int(wins) >= 18
