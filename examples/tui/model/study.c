#include "model/study.h"

#include "model/session.h"

#include <stdlib.h>

/* Nodes and not time, so that a busy machine gives the same answers. */
static const int64_t round_nodes[] = {20000, 400000, 6000000};
enum { ROUNDS = sizeof round_nodes / sizeof *round_nodes };

static bool begin(study *self, const setup *how, const c4_game *game, int32_t count) {
    c4_ai *judge = self->judge; /* it keeps what it has proved */
    self->judge = NULL;
    study_close(self);
    self->judge = judge;
    self->verdicts = calloc((size_t)count, sizeof *self->verdicts);
    const bool is_ready =
        self->verdicts != NULL && c4_game_clone(game, &self->subject, NULL) == C4_OK &&
        c4_game_clone(game, &self->position, NULL) == C4_OK &&
        (judge != NULL || c4_ai_create("perfect", C4_NUL_TERMINATED, &how->ai_options, &self->judge, NULL) == C4_OK);
    self->count = is_ready ? count : 0;
    return is_ready;
}

bool study_moves(study *self, const setup *how, const c4_game *game) {
    return begin(self, how, game, c4_game_move_space(game));
}

bool study_history(study *self, const setup *how, const c4_game *game) {
    const bool is_ready = begin(self, how, game, c4_game_plies(game) + 1);
    self->of_history = true;
    return is_ready;
}

/* From the end backwards: late positions are easy, and what they prove helps with the earlier ones. */
static int32_t present_index(const study *self) {
    return self->count - 1 - self->asked;
}

/* Returns false for an illegal move. */
static bool set_position(study *self, int32_t index) {
    (void)c4_game_copy(self->position, self->subject);
    if (!self->of_history) {
        return c4_game_play(self->position, index) == C4_OK;
    }
    while (c4_game_plies(self->position) > index) {
        (void)c4_game_undo(self->position);
    }
    return true;
}

static verdict final_verdict(const c4_game *game) {
    const int32_t winner = player_of(game, c4_game_result(game));
    const int32_t score = winner == player_to_move(game) ? 1 : -1;
    return (verdict){.is_over = true, .choice = {.score_kind = C4_VALUE_EXACT, .score = winner == 0 ? 0 : score}};
}

static bool is_settled(const study *self, const verdict *known) {
    int outcome = 0;
    return self->of_history ? verdict_outcome(known, &outcome) : known->choice.score_kind == C4_VALUE_EXACT;
}

static void move_on(study *self) {
    if (++self->asked == self->count) {
        self->asked = 0;
        self->round++;
    }
}

bool study_ask(study *self, c4_limits *limits) {
    for (; !study_is_finished(self); move_on(self)) {
        verdict *known = &self->verdicts[present_index(self)];
        if (is_settled(self, known) || !set_position(self, present_index(self))) {
            continue;
        }
        if (!game_is_over(self->position)) {
            *limits = (c4_limits){.size = sizeof *limits, .nodes = round_nodes[self->round], .stop = limits->stop};
            return true;
        }
        *known = final_verdict(self->position);
    }
    return false;
}

void study_answer(study *self, const c4_choice *choice) {
    verdict *known = &self->verdicts[present_index(self)];
    const verdict fresh = choice != NULL ? (verdict){.choice = *choice} : *known;
    int outcome = 0;
    const bool is_proved = verdict_outcome(&fresh, &outcome);
    if (is_proved || !verdict_outcome(known, &outcome)) {
        *known = fresh;
    }
    /* Where a position of a game is too hard, so are most before it: leave them to the next round. */
    if (self->of_history && !is_proved && self->round > 0) {
        self->asked = self->count - 1;
    }
    move_on(self);
}

void study_finish(study *self, c4_limits limits) {
    while (c4_stop_requested(limits.stop) == 0 && study_ask(self, &limits)) {
        c4_choice choice = {.size = sizeof choice};
        const c4_status status = c4_ai_choose(self->judge, self->position, &limits, &choice, NULL);
        study_answer(self, status >= C4_OK ? &choice : NULL);
    }
}

bool study_is_finished(const study *self) {
    return self->count == 0 || self->round == ROUNDS;
}

void study_close(study *self) {
    c4_ai_destroy(self->judge);
    c4_game_destroy(self->subject);
    c4_game_destroy(self->position);
    free(self->verdicts);
    *self = (study){0};
}

bool verdict_outcome(const verdict *self, int *outcome) {
    const c4_choice *choice = &self->choice;
    if (choice->score_kind == C4_VALUE_EXACT) {
        *outcome = (choice->score > 0) - (choice->score < 0);
        return true;
    }
    *outcome = (choice->score_kind == C4_VALUE_WIN) - (choice->score_kind == C4_VALUE_LOSS);
    return *outcome != 0;
}
