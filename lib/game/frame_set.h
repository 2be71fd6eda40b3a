/* A growing set of positions, each stored whole. */
#ifndef C4ENGINE_GAME_FRAME_SET_H
#define C4ENGINE_GAME_FRAME_SET_H

#include "game/state.h"

/* Start with `game` set and the rest zero. */
typedef struct frame_set {
    const c4_game *game; /* supplies the size of a frame, and the allocator */
    uint64_t *frames;
    size_t slots; /* a power of two */
    size_t count;
} frame_set;

/* Returns false if there was no memory for it. */
bool c4i_frame_set_add(frame_set *set, const uint64_t *frame);

/* Returns the frame in a slot, or NULL. */
const uint64_t *c4i_frame_set_at(const frame_set *set, size_t slot);

void c4i_frame_set_close(frame_set *set);

#endif
