/* Move ordering and first guesses for any board. */
#ifndef C4ENGINE_SOLVE_ORDER_THREATS_H
#define C4ENGINE_SOLVE_ORDER_THREATS_H

#include "solve/node.h"

#include <stdlib.h>

/* Rates each open move: the higher, the sooner it is tried. */
ALWAYS_INLINE void rate_moves(const searcher *self, const node *here, const children *next, int guess, int *ratings) {
    const shape board = shape_of(&self->actual);
    (void)guess;
    for (unsigned open = next->open; open != 0; open &= open - 1) {
        const int column = bits_first(open);
        const word move = here->moves & self->columns[column];
        ratings[column] = 16 * word_count(next->threats[column]) - 2 * abs(2 * column + 1 - board.width) +
                          ((move & self->top_parity) != 0);
    }
}

static int choose_guess(const c4_game *game, score_bounds open) {
    (void)game;
    if (open.upper >= -open.lower) {
        return score_min(score_max(open.upper / 2, (open.lower + open.upper) / 2), open.upper - 1);
    }
    return score_max(score_min(open.lower / 2, (open.lower + open.upper) / 2) - 1, open.lower);
}

#endif
