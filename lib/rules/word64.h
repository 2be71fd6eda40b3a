/* The word for boards of up to 64 bits. A file includes one word header, and then the rules that use it. */
#ifndef C4ENGINE_RULES_WORD64_H
#define C4ENGINE_RULES_WORD64_H

#include "rules/bits.h"

typedef uint64_t word;

enum { WORD_LIMBS = 1, WORD_BITS = WORD_LIMBS * LIMB_BITS };

#include "rules/word_integer.h"

ALWAYS_INLINE int word_count(word bits) {
    return bits_count(bits);
}

/* The index of the lowest set bit, of which there must be one. */
ALWAYS_INLINE int word_first(word bits) {
    return bits_first(bits);
}

/* Joins `count` limbs, from 1 to WORD_LIMBS. */
ALWAYS_INLINE word word_load(const uint64_t *limbs, int count) {
    (void)count;
    return limbs[0];
}

#endif
