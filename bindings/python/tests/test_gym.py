"""The Gymnasium environment."""

import gymnasium
import numpy
import pytest
from gymnasium.utils.env_checker import check_env
from support import Scripted, any_move

import c4engine
from c4engine import KINDS, Side
from c4engine.gym import GameEnv


def leftmost(game, search):
    return game.legal_moves[0]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["Connect", "DropOut", "PopOut", "Turnabout"])
@pytest.mark.parametrize("opponent", ["random", "level:2", "python"])
@pytest.mark.parametrize("side", ["first", "random"])
def test_gymnasiums_own_checks_pass(name, opponent, side):
    opponent = Scripted(any_move) if opponent == "python" else opponent
    environment = gymnasium.make(f"c4engine/{name}-v0", opponent=opponent, side=side).unwrapped
    check_env(environment)
    assert environment.game.kind == name.lower()


@pytest.mark.parametrize("kind", KINDS)
def test_episodes_are_seen_and_rewarded_from_the_agents_side(kind):
    environment, seen = GameEnv(kind, side="random", width=4, height=4), set()
    environment.action_space.seed(0)
    for seed in range(40):
        _, info = environment.reset(seed=seed)
        ended = False
        while not ended:
            action = environment.action_space.sample(info["action_mask"])
            observation, reward, ended, _, info = environment.step(action)
            board, side = environment.game.board(), environment.side
            expected = [board == side, board == 3 - side, numpy.full(board.shape, side == Side.FIRST)]
            assert numpy.array_equal(observation, expected)
            assert environment.action_masks().nonzero()[0].tolist() == environment.game.legal_moves
        assert reward == {None: 0, side: 1, 3 - side: -1}[environment.game.outcome().winner]
        seen.add((side, reward))
    assert seen >= {(side, reward) for side in (Side.FIRST, Side.SECOND) for reward in (1, -1)}


def test_an_illegal_action_loses_and_one_outside_the_space_is_an_error():
    environment = GameEnv(opponent=Scripted(leftmost))
    environment.reset()
    assert [environment.step(0)[1] for _ in range(3)] == [0, 0, 0]
    with pytest.raises(c4engine.OptionError, match="0 to 6"):
        environment.step(7)
    _, reward, terminated, _, info = environment.step(0)
    assert (reward, terminated, info["illegal_action"]) == (-1, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        environment.step(1)


def test_an_opponent_that_cannot_play_the_game_is_refused_at_once():
    with pytest.raises(c4engine.UnsupportedError, match="priority"):
        GameEnv("turnabout", opponent="priority")
