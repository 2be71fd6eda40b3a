"""What several test files share."""

import random

from c4engine import Game, PluginAI

PATIENCE_SECONDS = 300  # only a hang takes this long


def endless():
    """A position that no machine solves while a test waits."""
    return Game(width=10, height=10)


def random_game(seed, plies, **rules):
    """Plays at random for so many plies, or to the end."""
    chance, game = random.Random(seed), Game(**rules)
    while game.ply() < plies and not game.is_game_over():
        game.push(chance.choice(game.legal_moves))
    return game


class Scripted(PluginAI):
    """An AI whose thinking is any function."""

    def __init__(self, function, **settings):
        super().__init__(**settings)
        self.function = function

    def think(self, game, search):
        return self.function(game, search)


def any_move(game, search):
    return game.legal_moves[search.random(len(game.legal_moves))]
