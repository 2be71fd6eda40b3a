/* What play_connect.h and play_dropout.h share. A move's code is the bit of the cell that it fills, or for a drop-out
 * the spare bit above its column. */
#ifndef C4ENGINE_SEARCH_PLAY_COLUMNS_H
#define C4ENGINE_SEARCH_PLAY_COLUMNS_H

#include "search/connect_eval.h"
#include "search/play.h"

#include <stdlib.h>

enum { KEY_LIMBS = WORD_LIMBS, MOVE_CODES = WORD_BITS };

enum {
    RANK_PER_THREAT = 4096,
    RANK_PER_HALF_COLUMN = 64, /* from the centre */
    RANKING_DEPTH = 2          /* from here up, it pays to look at what each move does */
};

typedef connect_outlook node;

typedef struct columns {
    terrain ground;
    uint16_t remoteness[MOVE_CODES]; /* a move's rank, before anything is known of it */
} columns;

static inline void columns_open(columns *self, const c4_game *game) {
    self->ground = terrain_of(game);
    const shape board = self->ground.board;
    for (int code = 0; code < board.width * board.stride; code++) {
        self->remoteness[code] = (uint16_t)(RANK_PER_HALF_COLUMN * abs(2 * (code / board.stride) + 1 - board.width));
    }
}

ALWAYS_INLINE node columns_drop(const columns *self, const node *here, int code) {
    const connect_position after = connect_drop(here->position, word_bit(code));
    return (node){.position = after,
                  .my_threats = word_without(here->their_threats, word_bit(code)),
                  .their_threats = connect_winning_cells(self->ground.board, after.theirs, connect_occupied(after))};
}

ALWAYS_INLINE word columns_playable(const columns *self, const node *here) {
    return connect_playable(self->ground.board, connect_occupied(here->position));
}

/* Queues drops: those that make threats first, then those that have caused cut-offs, then the central ones. */
ALWAYS_INLINE void columns_rank(const columns *self, const node *here, word drops, int depth, const int *merits,
                                move_queue *queue) {
    for (; word_any(drops); drops = word_xor(drops, word_lowest(drops))) {
        const int code = word_first(drops);
        const int threats = depth >= RANKING_DEPTH ? word_count(columns_drop(self, here, code).their_threats) : 0;
        queue_add(queue, code, RANK_MIDDLE + self->remoteness[code] - merits[code] - RANK_PER_THREAT * threats);
    }
}

ALWAYS_INLINE void columns_key(const columns *self, connect_position here, uint64_t *key) {
    const word whole = connect_key(self->ground.board, here);
    for (int limb = 0; limb < KEY_LIMBS; limb++) {
        key[limb] = word_limb(whole, limb);
    }
}

#endif
