#include "game/frame_set.h"

#include "base/memory.h"
#include "game/cells.h"

#include <string.h>

enum { FIRST_SLOTS = 64 };

static size_t frame_bytes(const frame_set *set) {
    return 2 * (size_t)set->game->limbs * sizeof *set->frames;
}

static uint64_t *slot_of(const frame_set *set, size_t slot) {
    return set->frames + slot * 2 * (size_t)set->game->limbs;
}

/* A free slot has every bit set, so both sides hold the same cells, as in no position. */
const uint64_t *c4i_frame_set_at(const frame_set *set, size_t slot) {
    const uint64_t *frame = slot_of(set, slot);
    return (frame[0] & frame[set->game->limbs]) == 0 ? frame : NULL;
}

static void insert(frame_set *set, const uint64_t *frame) {
    /* Seeding by size keeps one set's order of slots from crowding another's. */
    size_t slot = (size_t)game_frame_hash(set->game, frame, set->slots) & (set->slots - 1);
    for (; c4i_frame_set_at(set, slot) != NULL; slot = (slot + 1) & (set->slots - 1)) {
        if (memcmp(slot_of(set, slot), frame, frame_bytes(set)) == 0) {
            return;
        }
    }
    memcpy(slot_of(set, slot), frame, frame_bytes(set));
    set->count++;
}

static bool grow(frame_set *set) {
    frame_set larger = {.game = set->game, .slots = set->slots == 0 ? FIRST_SLOTS : 2 * set->slots};
    if (larger.slots <= SIZE_MAX / frame_bytes(set)) {
        larger.frames = c4i_allocate(&set->game->allocator, larger.slots * frame_bytes(set));
    }
    if (larger.frames == NULL) {
        return false;
    }
    memset(larger.frames, UINT8_MAX, larger.slots * frame_bytes(set));
    for (size_t slot = 0; slot < set->slots; slot++) {
        if (c4i_frame_set_at(set, slot) != NULL) {
            insert(&larger, slot_of(set, slot));
        }
    }
    c4i_frame_set_close(set);
    *set = larger;
    return true;
}

bool c4i_frame_set_add(frame_set *set, const uint64_t *frame) {
    if (set->count >= set->slots / 4 * 3 && !grow(set)) {
        return false;
    }
    insert(set, frame);
    return true;
}

void c4i_frame_set_close(frame_set *set) {
    c4i_release(&set->game->allocator, set->frames, set->slots * frame_bytes(set));
}
