/* The exact searches of Turnabout and Drop Out, against plain alpha-beta on the naive model. */
#include "support/fixtures.h"
#include "support/naive.h"

#include <stdlib.h>

DEFINE_TEST(turnabout_endings_are_exact) {
    c4_solver *solvers[] = {solver_with(1, 0, 0), solver_with(1, 64 << 10, C4_CPU_PORTABLE)};
    uint64_t random = 11;
    for (int round = 0; round < 180; round++) {
        const int side = 4 + 2 * (round / 60);
        c4_game *game = game_at(C4_GAME_TURNABOUT, side, side, NULL);
        play_at_random(game, side * side - 5 - round % 10, &random);
        const naive model = naive_of(game);
        const int score = naive_score(&model, 0);
        assert_equal(solve(solvers[0], game), score);
        assert_equal(solve(solvers[1], game), score);
        c4_game_destroy(game);
    }
    c4_solver_destroy(solvers[0]);
    c4_solver_destroy(solvers[1]);
}

DEFINE_TEST(a_wipe_out_scores_every_square) {
    c4_solver *solver = solver_with(1, 0, 0);
    c4_game *game = game_at(C4_GAME_TURNABOUT, 0, 0, "e6f4e3f6g5d6e7f5c5");
    assert_equal(c4_game_count(game, C4_SIDE_FIRST), 13);
    assert_equal(solve(solver, game), -64);
    c4_game_destroy(game);
    c4_solver_destroy(solver);
}

/* The model replays the history, so that its repetitions count. */
static int naive_score_with_history(const c4_game *game, int depth) {
    naive line[64];
    int32_t moves[64];
    size_t count = 0;
    assert_ok(c4_game_history(game, moves, COUNT_OF(moves) - 1, &count));
    line[0] = naive_start(c4_game_kind(game), c4_game_width(game), c4_game_height(game), 4);
    for (size_t ply = 0; ply < count; ply++) {
        line[ply + 1] = naive_after(&line[ply], moves[ply]);
    }
    return naive_score(&line[count], depth);
}

DEFINE_TEST(drop_out_wins_within_the_depth_are_found_and_no_others) {
    enum { DEPTH = 5 };
    static const int boards[][2] = {{4, 4}, {5, 3}, {7, 6}, {9, 8}, {11, 11}};
    const c4_limits limits = {.size = sizeof limits, .depth = DEPTH};
    c4_solver *solver = solver_with(1, 1 << 20, 0);
    uint64_t random = 12;
    int wins = 0;
    for (int round = 0; round < 300; round++) {
        const int *board = boards[round / 60];
        c4_game *game = game_at(round / 30 % 2 == 0 ? C4_GAME_DROPOUT : C4_GAME_POPOUT, board[0], board[1], NULL);
        c4_solution solution = {.size = sizeof solution};
        play_at_random(game, 8 + round % 30, &random);
        const int score = naive_score_with_history(game, DEPTH);
        assert_true(c4_solver_solve(solver, game, 0, &limits, &solution, NULL) >= C4_OK);
        assert_true(score != 0 ? solution.score == score
                               : solution.score == C4_SCORE_UNKNOWN || abs(solution.score) < 1000 - DEPTH);
        wins += score != 0;
        c4_game_destroy(game);
    }
    assert_true(wins > 50);
    c4_solver_destroy(solver);
}

TEST_MAIN(TEST(turnabout_endings_are_exact), TEST(a_wipe_out_scores_every_square),
          TEST(drop_out_wins_within_the_depth_are_found_and_no_others))
