/* Saved games. */
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    c4_game *game = NULL;
    require(c4_game_create(NULL, &game, NULL) == C4_OK);
    give_history(game);
    c4_game *before = clone_of(game);
    c4_error error = {.size = sizeof error};
    const c4_status status = c4_game_load(game, (const char *)data, size, &error);
    if (status == C4_OK) {
        require_round_trips(game, 0);
    } else {
        require_explained(status, &error, size);
        require(error.line > 0 && same_games(game, before));
    }
    c4_game_destroy(before);
    c4_game_destroy(game);
    return 0;
}
