/* One line of a file of positions: a position, and perhaps the score that is expected of it. */
#ifndef C4ENGINE_GAME_RECORD_H
#define C4ENGINE_GAME_RECORD_H

#include "game/notation.h"

typedef struct record_fields {
    scanner position;
    bool has_score;
    int32_t score;
} record_fields;

/* Returns the text without its comment, or the gaps at either end. */
scanner c4i_record_trim(scanner line);

/* Whether a trimmed line reads like a title or a header row, which no position does. */
bool c4i_record_is_heading(game_rules rules, scanner line);

/* Opens `draft` at the position of a trimmed line. `flags` are a reader's. `fields->position` is always filled in. */
c4_status c4i_record_read(c4_game *draft, const c4_game *settings, game_rules rules, scanner line, uint32_t flags,
                          record_fields *fields, c4_error *error);

#endif
