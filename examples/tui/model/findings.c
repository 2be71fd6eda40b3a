#include "model/findings.h"

#include "model/words.h"

#include <inttypes.h>
#include <stdlib.h>

enum { HUNDREDTHS = 100, LARGEST_SHOWN = 99 };

/* In Turnabout this is discs, and elsewhere a scale from -99 to 99. */
static move_value estimate_of(const c4_choice *reply) {
    const int rounded = (abs(reply->score) + HUNDREDTHS / 2) / HUNDREDTHS;
    const int score = (reply->score > 0 ? -1 : 1) * (rounded < LARGEST_SHOWN ? rounded : LARGEST_SHOWN);
    move_value value = {.verb = "about"};
    (void)snprintf(value.extent, sizeof value.extent, score == 0 ? "%d" : "%+d", score);
    (void)snprintf(value.brief, sizeof value.brief, score == 0 ? "%d" : "%+d", score);
    return value;
}

bool findings_value(const study *moves, int32_t move, move_value *value) {
    if (moves->of_history || move >= moves->count || moves->verdicts[move].choice.score_kind == C4_VALUE_NONE) {
        return false;
    }
    const verdict *after = &moves->verdicts[move];
    int for_opponent = 0;
    if (!verdict_outcome(after, &for_opponent)) {
        *value = estimate_of(&after->choice);
        return true;
    }
    static const move_value outcomes[] = {{1, "wins", "", "W"}, {0, "draws", "", "="}, {-1, "loses", "", "L"}};
    *value = outcomes[for_opponent + 1];
    const bool by_discs = game_is_turnabout(moves->subject);
    const bool has_margin = after->choice.score_kind == C4_VALUE_EXACT && !after->is_over;
    const bool has_distance = after->choice.plies > 0 || after->is_over;
    if (for_opponent != 0 && (by_discs ? has_margin : has_distance)) {
        const int plies = after->choice.plies + 1; /* with this move */
        const int extent = by_discs ? abs(after->choice.score) : (plies + 1) / 2;
        (void)snprintf(value->extent, sizeof value->extent, "%s %d", by_discs ? "by" : "in", extent);
        (void)snprintf(value->brief + 1, sizeof value->brief - 1, "%d", extent);
    }
    return true;
}

phrase findings_of_move(const study *moves, int32_t move) {
    const phrase name = words_move(moves->subject, move);
    move_value value;
    if (!findings_value(moves, move, &value)) {
        return say("%s is not judged yet", name.text);
    }
    if (moves->verdicts[move].choice.score_kind == C4_VALUE_ESTIMATE) {
        return say("%s is unproved, and looks like %s%s", name.text, value.extent,
                   game_is_turnabout(moves->subject) ? " discs" : "");
    }
    if (value.extent[0] == '\0') {
        return say("%s %s", name.text, value.verb);
    }
    const bool is_exact = moves->verdicts[move].choice.score_kind == C4_VALUE_EXACT;
    return say("%s %s %s%s", name.text, value.verb, value.extent, is_exact ? "" : " at most");
}

int32_t findings_move_played(const study *history, int32_t turn) {
    int32_t moves[C4_MAX_PLIES];
    return c4_game_history(history->subject, moves, C4_MAX_PLIES, NULL) == C4_OK ? moves[turn - 1] : C4_NO_MOVE;
}

/* Every ply, a pass too, hands the turn over. */
int32_t findings_mover(const study *history, int32_t turn) {
    const int32_t next = player_to_move(history->subject);
    return (history->count - turn) % 2 == 0 ? next : other_player(next);
}

/* Whether it is proved who wins after a turn, and then who: a player, or 0 for a draw. */
static bool winner_after(const study *history, int32_t turn, int32_t *winner) {
    int outcome = 0;
    const bool is_proved = verdict_outcome(&history->verdicts[turn], &outcome);
    const int32_t next = findings_mover(history, turn + 1);
    *winner = outcome == 0 ? 0 : (outcome > 0 ? next : other_player(next));
    return is_proved;
}

bool findings_changed(const study *history, int32_t turn) {
    int32_t before = 0;
    int32_t after = 0;
    return turn > 0 && winner_after(history, turn - 1, &before) && winner_after(history, turn, &after) &&
           before != after;
}

static phrase result_after(const study *history, const session *seats, int32_t turn) {
    int32_t winner = 0;
    if (!winner_after(history, turn, &winner)) {
        return say("unproved");
    }
    return winner == 0 ? say("a draw") : say("a win for %s", words_player(seats, winner));
}

phrase findings_of_turn(const study *history, const session *seats, int32_t turn) {
    const phrase result = result_after(history, seats, turn);
    if (turn == 0) {
        return say("At the start, the result with best play is %s.", result.text);
    }
    const phrase played = say("%s played %s", words_player(seats, findings_mover(history, turn)),
                              words_move(history->subject, findings_move_played(history, turn)).text);
    if (!findings_changed(history, turn)) {
        return say("%s. With best play it is %s.", played.text, result.text);
    }
    return say("%s, which turned %s into %s. Best was %s.", played.text, result_after(history, seats, turn - 1).text,
               result.text, words_move(history->subject, history->verdicts[turn - 1].choice.move).text);
}

phrase findings_summary(const study *history) {
    phrase turns = {""};
    int changes = 0;
    int32_t unproved = 0;
    for (int32_t turn = 1; turn < history->count; turn++) {
        int32_t winner = 0;
        unproved += !winner_after(history, turn - 1, &winner) || !winner_after(history, turn, &winner);
        if (findings_changed(history, turn)) {
            phrase_add(&turns, ", ", say("%" PRId32, turn).text);
            changes++;
        }
    }
    phrase summary = say("The result changed at turn%s %s.", changes > 1 ? "s" : "", turns.text);
    if (changes == 0) {
        summary = say(unproved > 0 ? "No change of result is proved." : "The result never changed.");
    }
    if (unproved > 0) {
        phrase_add(&summary, " ",
                   say("Too hard to judge: %" PRId32 " turn%s.", unproved, unproved > 1 ? "s" : "").text);
    }
    return summary;
}
