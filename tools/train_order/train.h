/* train_order learns the 7×6 move ordering from the solver's own proofs. docs/solver.md gives the recipe. */
#ifndef C4ENGINE_TOOLS_TRAIN_H
#define C4ENGINE_TOOLS_TRAIN_H

#include "solve/order_model.h"

#include <stdbool.h>
#include <stdio.h>

enum { COLUMNS = 7, MOST_INPUTS = LINE_COUNT + COLUMNS + 2 };

/* A node at which some move beats the guess. Files of these are scratch, in the machine's byte order. */
typedef struct sample {
    uint64_t mine;
    uint64_t theirs;
    int32_t guess;
    uint32_t costs[COLUMNS]; /* the nodes that each move's proof took; 0 if it has none, or a far dearer one */
} sample;

/* A sample as the network sees it. */
typedef struct sample_inputs {
    int head;
    int count;
    int inputs[MOST_INPUTS];
    int cells[COLUMNS];
    int traits[COLUMNS];
    unsigned moves; /* a bit for each column that the search may try */
} sample_inputs;

/* Writes samples from the first `cap` nodes of solving one random position. Returns false if writing fails. */
bool label_position(const order_model *model, uint64_t *random, int plies, int32_t cap, FILE *output);

sample sample_mirrored(const sample *original);

void sample_read_inputs(const sample *source, sample_inputs *inputs);

/* Trains a model from scratch, and reports each epoch. It shuffles the samples. Returns false without memory. */
bool fit_model(sample *samples, size_t count, int epochs, order_model *model);

#endif
