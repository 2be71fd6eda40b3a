/* The rules of all the games on a plain array, written from the manual and sharing nothing with the library. */
#ifndef C4ENGINE_TESTS_NAIVE_H
#define C4ENGINE_TESTS_NAIVE_H

#include "c4engine/game.h"

#include <stdbool.h>

typedef struct naive {
    int kind;
    int width;
    int height;
    int line;
    int side; /* to move */
    int result;
    int ending;
    const struct naive *previous; /* for repetitions; it must outlive this position */
    uint8_t cells[C4_MAX_CELLS];
} naive;

/* Copies a game's rules, board and side to move. The game is not over. */
naive naive_of(const c4_game *game);

naive naive_start(int kind, int width, int height, int line);

int naive_move_space(const naive *here);

bool naive_is_legal(const naive *here, int move);

naive naive_after(const naive *here, int move);

bool naive_in_line(const naive *here, int cell);

int naive_count(const naive *here, int side);

/* The score of a finished game, for the side that would move. */
int naive_final_score(const naive *here);

/* Plain alpha-beta to the end of the game, or in Drop Out to `depth` plies, beyond which it scores 0. */
int naive_score(const naive *here, int depth);

#endif
