/* Move ordering by the network of order_model.h. All versions of its arithmetic give the same numbers. */
#ifndef C4ENGINE_SOLVE_ORDER_LEARNED_H
#define C4ENGINE_SOLVE_ORDER_LEARNED_H

#include "solve/order_inputs.h"

#include <string.h>

#define HAS_ORDER_MODEL

/* The trainer searches with a model of its own. */
#ifndef ORDER_MODEL
#define ORDER_MODEL ((const order_model *)c4i_order_7x6)
#endif

enum { BYTE_LANES = sizeof(lanes), HIDDEN_VECTORS = MODEL_HIDDEN / BYTE_LANES };

typedef uint8_t byte_lanes __attribute__((vector_size(BYTE_LANES), may_alias));

ALWAYS_INLINE void add_input(void *context, int input) {
    byte_lanes *sums = context;
    const byte_lanes *weights = (const byte_lanes *)ORDER_MODEL->hidden[input];
#pragma GCC unroll 8
    for (int i = 0; i < HIDDEN_VECTORS; i++) {
        sums[i] += weights[i];
    }
}

#ifdef __AVX2__
ALWAYS_INLINE void apply_head(const byte_lanes *sums, int head, const int *cells, int *ratings) {
    __m256i totals[MOST_COLUMNS] = {{0}};
#pragma GCC unroll 7
    for (int column = 0; column < 7; column++) {
        const __m256i *weights = (const __m256i *)ORDER_MODEL->output[head][cells[column]];
#pragma GCC unroll 4
        for (int i = 0; i < HIDDEN_VECTORS; i++) {
            const __m256i active = _mm256_max_epi8((__m256i)sums[i], _mm256_setzero_si256());
            totals[column] = _mm256_add_epi16(totals[column], _mm256_maddubs_epi16(active, weights[i]));
        }
        totals[column] = _mm256_madd_epi16(totals[column], _mm256_set1_epi16(1));
    }
    const __m256i left =
        _mm256_hadd_epi32(_mm256_hadd_epi32(totals[0], totals[1]), _mm256_hadd_epi32(totals[2], totals[3]));
    const __m256i right =
        _mm256_hadd_epi32(_mm256_hadd_epi32(totals[4], totals[5]), _mm256_hadd_epi32(totals[6], totals[7]));
    _mm256_storeu_si256((__m256i *)ratings, _mm256_add_epi32(_mm256_permute2x128_si256(left, right, 0x20),
                                                             _mm256_permute2x128_si256(left, right, 0x31)));
}
#elif defined(__wasm_simd128__)
ALWAYS_INLINE void apply_head(const byte_lanes *sums, int head, const int *cells, int *ratings) {
    v128_t totals[7] = {{0}};
    for (int i = 0; i < HIDDEN_VECTORS; i++) {
        const v128_t active = wasm_i8x16_max((v128_t)sums[i], wasm_i8x16_splat(0));
        const v128_t low = wasm_u16x8_extend_low_u8x16(active);
        const v128_t high = wasm_u16x8_extend_high_u8x16(active);
#pragma GCC unroll 7
        for (int column = 0; column < 7; column++) {
            const int8_t *weights = &ORDER_MODEL->output[head][cells[column]][i * BYTE_LANES];
            totals[column] += wasm_i32x4_dot_i16x8(low, wasm_i16x8_load8x8(weights)) +
                              wasm_i32x4_dot_i16x8(high, wasm_i16x8_load8x8(weights + BYTE_LANES / 2));
        }
    }
#pragma GCC unroll 7
    for (int column = 0; column < 7; column++) {
        ratings[column] = totals[column][0] + totals[column][1] + totals[column][2] + totals[column][3];
    }
}
#else
ALWAYS_INLINE void apply_head(const byte_lanes *sums, int head, const int *cells, int *ratings) {
    uint8_t bytes[MODEL_HIDDEN];
    int16_t active[MODEL_HIDDEN];
    memcpy(bytes, sums, sizeof bytes);
    for (int unit = 0; unit < MODEL_HIDDEN; unit++) {
        active[unit] = (int16_t)(bytes[unit] <= INT8_MAX ? bytes[unit] : 0);
    }
    for (int column = 0; column < 7; column++) {
        int total = 0;
        for (int unit = 0; unit < MODEL_HIDDEN; unit++) {
            total += active[unit] * (int16_t)ORDER_MODEL->output[head][cells[column]][unit];
        }
        ratings[column] = total;
    }
}
#endif

/* Rates each open move: the higher, the sooner it is tried. */
ALWAYS_INLINE void rate_by_model(const node *here, const children *next, int guess, int *ratings) {
    byte_lanes sums[HIDDEN_VECTORS] = {{0}};
    move_traits moves;
    const int head = model_head(here, guess);
    visit_inputs(here, next, guess, add_input, sums, &moves);
    apply_head(sums, head, moves.cell, ratings);
#pragma GCC unroll 7
    for (int column = 0; column < 7; column++) {
        ratings[column] +=
            ORDER_MODEL->direct[head][moves.traits[column]] * (HIDDEN_SCALE * OUTPUT_SCALE / DIRECT_SCALE);
    }
}

#endif
