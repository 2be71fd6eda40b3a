/* The inside of a c4_ai and of a c4_search. */
#ifndef C4ENGINE_AI_HANDLE_H
#define C4ENGINE_AI_HANDLE_H

#include "c4engine/ai.h"

#include "base/budget.h"

enum { AI_NAME_BYTES = 64 };

struct c4_ai {
    c4_ai_plugin plugin;
    c4_allocator allocator;
    c4_game *scratch; /* what the plug-in plays on; made at the first choice */
    uint64_t random;
    char name[AI_NAME_BYTES];
};

struct c4_search {
    search_budget budget;
    uint64_t *random; /* the AI's */
};

/* An AI's options, checked and with the defaults filled in. */
typedef struct ai_settings {
    c4_allocator allocator;
    uint64_t seed;
    uint64_t table_bytes;
    uint32_t threads;
    int32_t cpu;
    const c4_book *book; /* or NULL */
} ai_settings;

c4_status c4i_ai_read_options(const c4_ai_options *options, ai_settings *settings, c4_error *error);

/* Makes the handle for a plug-in that has been checked. */
c4_status c4i_ai_wrap(const c4_ai_plugin *plugin, const ai_settings *settings, c4_ai **ai, c4_error *error);

/* Whether a set of `1 << C4_GAME_*` has this game. 0 stands for all. */
static inline bool games_include(uint32_t games, const c4_game *game) {
    return games == 0 || game == NULL || (games >> c4_game_kind(game) & 1) != 0;
}

static inline bool limits_are_set(const c4_limits *limits) {
    return limits->depth != 0 || limits->nodes != 0 || limits->milliseconds != 0;
}

#endif
