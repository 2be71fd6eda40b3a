/* The specs of built-in AIs. */
#include "fuzzing.h"

#include <stdlib.h>

enum { SMALLEST_TABLE = 128 << 10, NODES = 50 };

/* Returns the move that the spec's AI plays, or C4_NO_MOVE if the spec is refused. */
static int32_t move_of(const uint8_t *spec, size_t size) {
    const c4_ai_options options = {.size = sizeof options, .table_bytes = SMALLEST_TABLE};
    c4_error error = {.size = sizeof error};
    c4_ai *ai = NULL;
    const c4_status status = c4_ai_create((const char *)spec, size, &options, &ai, &error);
    if (status != C4_OK) {
        require_explained(status, &error, size);
        require(ai == NULL);
        return C4_NO_MOVE;
    }
    const c4_limits limits = {.size = sizeof limits, .nodes = NODES};
    c4_choice choice = {.size = sizeof choice};
    c4_game *game = game_from((const uint8_t *)"0444");
    require(is_printable_utf8(c4_ai_name(ai)));
    require(c4_ai_choose(ai, game, &limits, &choice, NULL) >= C4_OK);
    require(c4_game_play(game, choice.move) == C4_OK && is_printable_utf8(choice.reason));
    c4_game_destroy(game);
    c4_ai_destroy(ai);
    return choice.move;
}

/* The moves themselves may differ, since a spec can set a time limit. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *swapped = with_case_swapped(data, size);
    require((move_of(data, size) == C4_NO_MOVE) == (move_of(swapped, size) == C4_NO_MOVE));
    free(swapped);
    return 0;
}
