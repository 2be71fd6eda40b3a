/* Seeded random numbers and bit mixing, in integers, so that every platform gives the same sequence. */
#ifndef C4ENGINE_BASE_RANDOM_H
#define C4ENGINE_BASE_RANDOM_H

#include <stdint.h>

/* 2^64 divided by the golden ratio: odd, so multiplying by it loses nothing. */
#define GOLDEN_RATIO_64 UINT64_C(0x9E3779B97F4A7C15)

/* A bijection in which every input bit sways every output bit. The constants are SplitMix64's. */
static inline uint64_t mix64(uint64_t value) {
    value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
    return value ^ value >> 31;
}

/* Any state is a good seed, 0 too. */
static inline uint64_t random_next(uint64_t *state) {
    *state += GOLDEN_RATIO_64;
    return mix64(*state);
}

/* Returns a number below `bound`, with a bias of less than bound / 2^32. */
static inline uint32_t random_below(uint64_t *state, uint32_t bound) {
    return (uint32_t)((random_next(state) >> 32) * bound >> 32);
}

#endif
