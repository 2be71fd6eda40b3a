/* Changes, planes, symmetries and steps of many games. */
#include "support/fixtures.h"

/* Does to a board what a front-end would, knowing only the lists of changes. */
static void animate(const c4_game *game, int32_t move, uint8_t *board) {
    static const int32_t order[] = {C4_CHANGE_REMOVED, C4_CHANGE_MOVED, C4_CHANGE_FILLED, C4_CHANGE_FLIPPED};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        int32_t cells[C4_MAX_CELLS];
        size_t count = 0;
        const bool is_past = move == C4_NO_MOVE;
        assert_ok(is_past ? c4_game_last_changes(game, order[i], cells, C4_MAX_CELLS, &count)
                          : c4_game_move_changes(game, move, order[i], cells, C4_MAX_CELLS, &count));
        const int mover = is_past ? 3 - c4_game_side_to_move(game) : c4_game_side_to_move(game);
        while (count-- > 0) {
            if (order[i] == C4_CHANGE_MOVED) {
                board[cells[count] + c4_game_width(game)] = board[cells[count]];
            }
            assert_equal(board[cells[count]] == C4_SIDE_NONE, order[i] == C4_CHANGE_FILLED);
            board[cells[count]] = (uint8_t)(i < 2 ? C4_SIDE_NONE : mover);
        }
    }
}

DEFINE_TEST(changes_lead_from_each_board_to_the_next) {
    uint64_t random = 5;
    for (int round = 0; round < 200; round++) {
        c4_game *game = game_at(round % 4, 0, 0, NULL);
        uint8_t boards[3][C4_MAX_CELLS] = {{0}};
        assert_ok(c4_game_board(game, boards[0], C4_MAX_CELLS));
        assert_ok(c4_game_board(game, boards[1], C4_MAX_CELLS));
        while (c4_game_result(game) == C4_RESULT_NONE) {
            const int32_t move = random_move(game, &random);
            animate(game, move, boards[0]);
            assert_ok(c4_game_play(game, move));
            animate(game, C4_NO_MOVE, boards[1]);
            assert_ok(c4_game_board(game, boards[2], C4_MAX_CELLS));
            assert_memory_equal(boards[0], boards[2], C4_MAX_CELLS);
            assert_memory_equal(boards[1], boards[2], C4_MAX_CELLS);
        }
        c4_game_destroy(game);
    }
}

DEFINE_TEST(planes_show_the_mover_first_and_the_top_row_first) {
    c4_game *game = game_at(C4_GAME_CONNECT, 2, 2, "112");
    uint8_t planes[C4_PLANES * 4];
    assert_ok(c4_game_planes(game, planes, sizeof planes));
    assert_memory_equal(planes, ((uint8_t[]){1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0}), sizeof planes);
    assert_equal(c4_game_planes(game, planes, sizeof planes - 1), C4_ERROR_BUFFER);
    c4_game_destroy(game);
}

DEFINE_TEST(a_transformed_game_is_the_game_of_the_transformed_moves) {
    uint64_t random = 6;
    for (int round = 0; round < 200; round++) {
        c4_game *game = game_at(round % 4, 0, 0, NULL);
        c4_game *image = game_at(round % 4, 0, 0, NULL);
        const int32_t symmetry = round / 4 % c4_game_symmetries(game);
        assert_ok(c4_game_transform(image, symmetry));
        while (c4_game_result(game) == C4_RESULT_NONE) {
            const int32_t move = random_move(game, &random);
            assert_ok(c4_game_play(image, c4_game_transform_move(game, symmetry, move)));
            assert_ok(c4_game_play(game, move));
        }
        for (int cell = 0; cell < c4_game_width(game) * c4_game_height(game); cell++) {
            assert_equal(c4_game_cell(image, c4_game_transform_cell(game, symmetry, cell)), c4_game_cell(game, cell));
        }
        assert_ok(c4_game_transform(game, symmetry));
        assert_string_equal(saved(game).text, saved(image).text);
        assert_equal(c4_game_transform(game, c4_game_symmetries(game)), C4_ERROR_OPTION);
        c4_game_destroy(game);
        c4_game_destroy(image);
    }
}

DEFINE_TEST(many_games_step_together_or_not_at_all) {
    c4_game *games[] = {game_at(C4_GAME_CONNECT, 0, 0, "121212"), game_at(C4_GAME_CONNECT, 0, 0, "444444")};
    c4_error error = {.size = sizeof error};
    int32_t results[2];
    uint8_t masks[2 * 7];
    uint8_t planes[2][C4_PLANES * 42];
    uint8_t alone[C4_PLANES * 42];
    assert_equal(c4_game_step_many(games, (int32_t[]){0, 3}, 2, 0, NULL, NULL, NULL, &error), C4_ERROR_COLUMN_FULL);
    assert_equal(error.offset, 1);
    assert_equal(c4_game_plies(games[0]), 6);
    assert_ok(c4_game_step_many(games, (int32_t[]){0, 2}, 2, C4_STEP_RESTART, results, (uint8_t *)planes, masks, NULL));
    assert_memory_equal(results, ((int32_t[]){C4_RESULT_FIRST, C4_RESULT_NONE}), sizeof results);
    assert_memory_equal(masks, ((uint8_t[]){1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1}), sizeof masks);
    assert_equal(c4_game_plies(games[0]), 0);
    assert_ok(c4_game_planes(games[1], alone, sizeof alone));
    assert_memory_equal(planes[1], alone, sizeof alone);
    c4_game_destroy(games[0]);
    c4_game_destroy(games[1]);
}

TEST_MAIN(TEST(changes_lead_from_each_board_to_the_next), TEST(planes_show_the_mover_first_and_the_top_row_first),
          TEST(a_transformed_game_is_the_game_of_the_transformed_moves), TEST(many_games_step_together_or_not_at_all))
