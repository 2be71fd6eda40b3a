/* Minimax over every Connect position that can follow one, with no pruning, on the naive model. */
#ifndef C4ENGINE_TESTS_BRUTE_FORCE_H
#define C4ENGINE_TESTS_BRUTE_FORCE_H

#include "c4engine/game.h"

#include <stddef.h>

typedef void scored_position(void *context, const c4_game *game, int score);

/* Visits each position once, finished ones too, children first. Returns how many there were. */
size_t brute_force(c4_game *game, scored_position *visit, void *context);

#endif
