#include "naive.h"

#include <string.h>

enum { DROPOUT_WIN = 1000, BEYOND = 2000 };

static const int steps[8][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}, {0, -1}, {-1, 0}, {-1, -1}, {-1, 1}};

static int at(const naive *here, int row, int column) {
    const bool inside = row >= 0 && row < here->height && column >= 0 && column < here->width;
    return inside ? here->cells[row * here->width + column] : -1;
}

/* How many cells of `side` follow a cell in one direction. */
static int run(const naive *here, int cell, int direction, int side) {
    const int *step = steps[direction];
    int length = 0;
    while (at(here, cell / here->width + (length + 1) * step[0], cell % here->width + (length + 1) * step[1]) == side) {
        length++;
    }
    return length;
}

static int captures(const naive *here, int cell, int direction, int side) {
    const int *step = steps[direction];
    const int length = run(here, cell, direction, 3 - side);
    const int beyond =
        at(here, cell / here->width + (length + 1) * step[0], cell % here->width + (length + 1) * step[1]);
    return beyond == side ? length : 0;
}

static bool can_place(const naive *here, int cell, int side) {
    for (int direction = 0; direction < 8 && here->cells[cell] == 0; direction++) {
        if (captures(here, cell, direction, side) > 0) {
            return true;
        }
    }
    return false;
}

static bool can_place_anywhere(const naive *here, int side) {
    for (int cell = 0; cell < here->width * here->height; cell++) {
        if (can_place(here, cell, side)) {
            return true;
        }
    }
    return false;
}

naive naive_start(int kind, int width, int height, int line) {
    naive start = {.kind = kind, .width = width, .height = height, .line = line, .side = 1};
    if (kind == C4_GAME_TURNABOUT) {
        const int corner = (height / 2 - 1) * width + width / 2 - 1;
        start.cells[corner] = start.cells[corner + width + 1] = 2;
        start.cells[corner + 1] = start.cells[corner + width] = 1;
    }
    return start;
}

naive naive_of(const c4_game *game) {
    naive copy = naive_start(c4_game_kind(game), c4_game_width(game), c4_game_height(game), c4_game_line_length(game));
    copy.side = c4_game_side_to_move(game);
    (void)c4_game_board(game, copy.cells, sizeof copy.cells);
    return copy;
}

int naive_move_space(const naive *here) {
    if (here->kind == C4_GAME_TURNABOUT) {
        return here->width * here->height + 1;
    }
    return here->kind == C4_GAME_CONNECT ? here->width : 2 * here->width;
}

bool naive_is_legal(const naive *here, int move) {
    if (here->result != 0 || move < 0 || move >= naive_move_space(here)) {
        return false;
    }
    if (here->kind == C4_GAME_TURNABOUT) {
        return move == here->width * here->height ? !can_place_anywhere(here, here->side)
                                                  : can_place(here, move, here->side);
    }
    return move < here->width ? at(here, 0, move) == 0 : at(here, here->height - 1, move - here->width) == here->side;
}

bool naive_in_line(const naive *here, int cell) {
    const int side = here->cells[cell];
    for (int direction = 0; direction < 4 && side != 0 && here->kind != C4_GAME_TURNABOUT; direction++) {
        if (1 + run(here, cell, direction, side) + run(here, cell, direction + 4, side) >= here->line) {
            return true;
        }
    }
    return false;
}

int naive_count(const naive *here, int side) {
    int count = 0;
    for (int cell = 0; cell < here->width * here->height; cell++) {
        count += here->cells[cell] == side;
    }
    return count;
}

static void end(naive *here, int result, int ending) {
    here->result = result;
    here->ending = ending;
}

static void place_disc(const naive *here, int move, naive *next) {
    if (move < here->width * here->height) {
        next->cells[move] = (uint8_t)here->side;
        for (int direction = 0; direction < 8; direction++) {
            for (int far = captures(here, move, direction, here->side); far > 0; far--) {
                next->cells[move + far * (steps[direction][0] * here->width + steps[direction][1])] = next->cells[move];
            }
        }
    }
    if (!can_place_anywhere(next, 1) && !can_place_anywhere(next, 2)) {
        const int lead = naive_count(next, 1) - naive_count(next, 2);
        const int winner = lead > 0 ? C4_RESULT_FIRST : C4_RESULT_SECOND;
        end(next, lead == 0 ? C4_RESULT_DRAW : winner,
            naive_count(next, 0) == 0 ? C4_ENDING_FULL_BOARD : C4_ENDING_NO_MOVES);
    }
}

static void judge_draws(naive *next) {
    int occurrences = 0;
    for (const naive *earlier = next; earlier != NULL && next->kind != C4_GAME_CONNECT; earlier = earlier->previous) {
        occurrences += earlier->side == next->side && memcmp(earlier->cells, next->cells, sizeof next->cells) == 0;
    }
    bool can_move = false;
    for (int move = 0; move < naive_move_space(next) && !can_move; move++) {
        can_move = naive_is_legal(next, move);
    }
    if (next->kind != C4_GAME_POPOUT && naive_count(next, 0) == 0) {
        end(next, C4_RESULT_DRAW, C4_ENDING_FULL_BOARD);
    } else if (occurrences >= 3) {
        end(next, C4_RESULT_DRAW, C4_ENDING_REPETITION);
    } else if (!can_move) {
        end(next, C4_RESULT_DRAW, C4_ENDING_NO_MOVES);
    }
}

static void move_checker(const naive *here, int move, naive *next) {
    const int column = move % here->width;
    for (int row = here->height - 1; row >= 0; row--) {
        uint8_t *cell = &next->cells[row * here->width + column];
        if (move >= here->width) {
            *cell = (uint8_t)(row > 0 ? at(here, row - 1, column) : 0);
        } else if (*cell == 0) {
            *cell = (uint8_t)here->side;
            break;
        }
    }
    int winners = 0;
    for (int cell = column; cell < here->width * here->height; cell += here->width) {
        winners |= naive_in_line(next, cell) ? next->cells[cell] : 0;
    }
    if (winners == 3) {
        end(next, here->kind == C4_GAME_POPOUT ? here->side : next->side, C4_ENDING_DOUBLE_LINE);
    } else if (winners != 0) {
        end(next, winners, C4_ENDING_LINE);
    } else {
        judge_draws(next);
    }
}

naive naive_after(const naive *here, int move) {
    naive next = *here;
    next.previous = here;
    next.side = 3 - here->side;
    (here->kind == C4_GAME_TURNABOUT ? place_disc : move_checker)(here, move, &next);
    return next;
}

int naive_final_score(const naive *here) {
    int size = DROPOUT_WIN;
    if (here->result == C4_RESULT_DRAW) {
        return 0;
    }
    if (here->kind == C4_GAME_CONNECT) {
        size = 1 + naive_count(here, 0) / 2;
    } else if (here->kind == C4_GAME_TURNABOUT) {
        size = naive_count(here, here->result) + naive_count(here, 0) - naive_count(here, 3 - here->result);
    }
    return here->result == here->side ? size : -size;
}

static int search(const naive *here, int ply, int depth, int alpha, int beta) {
    const bool counts_plies = here->kind == C4_GAME_DROPOUT || here->kind == C4_GAME_POPOUT;
    if (here->result != 0) {
        const int score = naive_final_score(here);
        return counts_plies ? score - score / DROPOUT_WIN * ply : score;
    }
    if (counts_plies && ply == depth) {
        return 0;
    }
    for (int move = 0; move < naive_move_space(here) && alpha < beta; move++) {
        if (naive_is_legal(here, move)) {
            const naive next = naive_after(here, move);
            const int score = -search(&next, ply + 1, depth, -beta, -alpha);
            alpha = score > alpha ? score : alpha;
        }
    }
    return alpha;
}

int naive_score(const naive *here, int depth) {
    return search(here, 0, depth, -BEYOND, BEYOND);
}
