/* The operations that word64.h and word128.h share, where `word` is a plain integer. Include one of those instead.
 * word320.h has the same names, so code that uses them in place of operators serves every board. */
#ifndef C4ENGINE_RULES_WORD_INTEGER_H
#define C4ENGINE_RULES_WORD_INTEGER_H

ALWAYS_INLINE word word_zero(void) {
    return 0;
}

ALWAYS_INLINE word word_bit(int index) {
    return (word)1 << index;
}

/* `count` bits, `stride` apart, from bit 0. All `count` strides must fit the word. */
ALWAYS_INLINE word word_every(int stride, int count) {
    return (~(word)0 >> (WORD_BITS - stride * count)) / (word_bit(stride) - 1);
}

ALWAYS_INLINE word word_and(word left, word right) {
    return left & right;
}

ALWAYS_INLINE word word_or(word left, word right) {
    return left | right;
}

ALWAYS_INLINE word word_xor(word left, word right) {
    return left ^ right;
}

ALWAYS_INLINE word word_without(word bits, word removed) {
    return bits & ~removed;
}

ALWAYS_INLINE word word_add(word left, word right) {
    return left + right;
}

ALWAYS_INLINE word word_sub(word left, word right) {
    return left - right;
}

/* Shifts are by less than a limb. The mask says so, which spares a two-limb shift its test. */
ALWAYS_INLINE word word_shl(word bits, int distance) {
    return bits << (distance & (LIMB_BITS - 1));
}

ALWAYS_INLINE word word_shr(word bits, int distance) {
    return bits >> (distance & (LIMB_BITS - 1));
}

ALWAYS_INLINE bool word_any(word bits) {
    return bits != 0;
}

ALWAYS_INLINE bool word_equal(word left, word right) {
    return left == right;
}

ALWAYS_INLINE bool word_has(word bits, int index) {
    return (bits >> index & 1) != 0;
}

/* The lowest set bit alone, or zero. */
ALWAYS_INLINE word word_lowest(word bits) {
    return bits & (0 - bits);
}

ALWAYS_INLINE uint64_t word_limb(word bits, int limb) {
    return (uint64_t)(bits >> (limb * LIMB_BITS));
}

#endif
