/* Positions, diagrams and single moves. An input is the rules, then the text. */
#include "fuzzing.h"

#include <stdlib.h>

static void try_move(const c4_game *game, const char *text, size_t size, uint32_t flags) {
    c4_error error = {.size = sizeof error};
    int32_t move = C4_NO_MOVE;
    const c4_status status = c4_game_parse_move(game, text, size, flags, &move, &error);
    if (status != C4_OK) {
        require_explained(status, &error, size);
        require(move == C4_NO_MOVE);
        return;
    }
    char written[8];
    int32_t again = C4_NO_MOVE;
    require(c4_game_check_move(game, move) == C4_OK);
    require(c4_game_format_move(game, move, flags, written, sizeof written, NULL) == C4_OK);
    require(c4_game_parse_move(game, written, C4_NUL_TERMINATED, flags, &again, NULL) == C4_OK && again == move);
}

static void try_position(const c4_game *before, const uint8_t *text, size_t size, uint32_t flags) {
    c4_game *game = clone_of(before);
    c4_error error = {.size = sizeof error};
    const c4_status status = c4_game_parse(game, (const char *)text, size, flags, &error);
    if (status == C4_OK) {
        require_round_trips(game, flags);
    } else {
        require_explained(status, &error, size);
        require(same_games(game, before));
    }

    c4_game *other = clone_of(before);
    uint8_t *swapped = with_case_swapped(text, size);
    require(c4_game_parse(other, (const char *)swapped, size, flags, NULL) == status && same_games(other, game));
    free(swapped);
    c4_game_destroy(other);
    c4_game_destroy(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size >= RULES_BYTES) {
        c4_game *game = game_from(data);
        give_history(game);
        try_move(game, (const char *)data + RULES_BYTES, size - RULES_BYTES, text_flags_from(data));
        try_position(game, data + RULES_BYTES, size - RULES_BYTES, text_flags_from(data));
        c4_game_destroy(game);
    }
    return 0;
}
