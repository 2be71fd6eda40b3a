/* The word for boards of up to 128 bits, with the names of word64.h. */
#ifndef C4ENGINE_RULES_WORD128_H
#define C4ENGINE_RULES_WORD128_H

#include "rules/bits.h"

__extension__ typedef unsigned __int128 word;

enum { WORD_LIMBS = 2, WORD_BITS = WORD_LIMBS * LIMB_BITS };

#include "rules/word_integer.h"

ALWAYS_INLINE int word_count(word bits) {
    return bits_count(word_limb(bits, 0)) + bits_count(word_limb(bits, 1));
}

ALWAYS_INLINE int word_first(word bits) {
    return word_limb(bits, 0) != 0 ? bits_first(word_limb(bits, 0)) : LIMB_BITS + bits_first(word_limb(bits, 1));
}

ALWAYS_INLINE word word_load(const uint64_t *limbs, int count) {
    return count > 1 ? (word)limbs[1] << LIMB_BITS | limbs[0] : limbs[0];
}

#endif
