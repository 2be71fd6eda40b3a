/* What the solver handle asks of each game's exact search: to narrow the bounds on one position's score. Best moves,
 * analyses, variations and batches are built on that alone. */
#ifndef C4ENGINE_SOLVE_PROVER_H
#define C4ENGINE_SOLVE_PROVER_H

#include "c4engine/game.h"

#include "base/budget.h"

/* lower <= score <= upper. */
typedef struct score_bounds {
    int lower;
    int upper;
} score_bounds;

/* Memory that a prover lays out as it likes. It is zeroed at first and whenever the rules or the board change. */
typedef struct prover_table {
    void *start;     /* on a cache line */
    size_t bytes;    /* at least 64 KiB; untouched pages cost nothing, so a small search should touch few */
    uint64_t probes; /* the prover adds to these two */
    uint64_t hits;
} prover_table;

typedef struct proof_request {
    const c4_game *game; /* not finished */
    score_bounds window; /* enough is known once the score is exact, at most window.lower or at least window.upper */
    int32_t cpu;         /* C4_CPU_PORTABLE or C4_CPU_AVX2 */
    bool reports_bounds; /* the caller asked about this position, so its bounds go into the budget's progress */
    prover_table *table;
    search_budget *budget; /* when it is spent, the prover returns the bounds it has proved */
    const c4_allocator *allocator;
} proof_request;

#endif
