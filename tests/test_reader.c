/* Files of positions. */
#include "support/fixtures.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct summary {
    char text[512];
} summary;

/* Feeds the bytes `piece` at a time, and lists each line as LINE:POSITION=SCORE, or LINE:POSITION!STATUS. */
static summary read_all(int kind, uint32_t flags, const char *bytes, size_t length, size_t piece) {
    const c4_reader_options options = {.size = sizeof options, .flags = flags};
    c4_game *game = game_at(kind, 0, 0, NULL);
    c4_reader *reader = NULL;
    summary all = {""};
    assert_ok(c4_reader_create(&options, &reader, NULL));
    for (c4_status status = C4_OK; status != C4_END;) {
        c4_record record = {.size = sizeof record};
        const size_t used = strlen(all.text);
        status = c4_reader_next(reader, game, game, &record, NULL);
        if (status == C4_NEED_INPUT) {
            piece = piece < length ? piece : length;
            assert_ok(piece > 0 ? c4_reader_feed(reader, bytes, piece, NULL) : c4_reader_finish(reader));
            bytes += piece;
            length -= piece;
        } else if (status != C4_END) {
            const int mark = record.has_score ? '=' : '#';
            const int number = record.has_score ? record.score : c4_game_plies(game);
            (void)snprintf(all.text + used, sizeof all.text - used, "%u:%.12s%c%d ", record.line, record.position,
                           status == C4_OK ? mark : '!', status == C4_OK ? number : status);
        }
    }
    c4_reader_destroy(reader);
    c4_game_destroy(game);
    return all;
}

static void check(int kind, uint32_t flags, const char *text, const char *expected) {
    assert_string_equal(read_all(kind, flags, text, strlen(text), SIZE_MAX).text, expected);
    assert_string_equal(read_all(kind, flags, text, strlen(text), 1).text, expected);
    for (int form = 0; form < 4 && (unsigned char)*text < 0x80 && strlen(text) > 1; form++) {
        char bytes[512];
        const size_t length = to_utf16(text, form % 2, form / 2, bytes);
        assert_string_equal(read_all(kind, flags, bytes, length, 3).text, expected);
    }
}

DEFINE_TEST(a_number_is_a_score_or_a_move_as_the_manual_says) {
    check(C4_GAME_CONNECT, 0, "4453 -2\n4453 2\n7 2\n4 4 -1\n- 1\nd 2\n4",
          "1:4453=-2 2:4453=2 3:7,2#2 4:4,4=-1 5:-=1 6:d=2 7:4#1 ");
    check(C4_GAME_CONNECT, C4_READ_SCORES, "7 2\n4453\n", "1:7=2 2:4453#4 ");
    check(C4_GAME_CONNECT, 0, "44 53\n1. 4 4 2. 5 3\n", "1:44!-40 2:1.,4,4,2.,5,#4 ");
    check(C4_GAME_DROPOUT, 0, "4 4 x4 3\n44x4 995\n", "1:4,4,x4,3#4 2:44x4=995 ");
    check(C4_GAME_CONNECT, 0, "..../..../..../x...:o 0", "1:..../..../..=0 ");
}

DEFINE_TEST(text_reads_as_people_save_it) {
    check(C4_GAME_CONNECT, 0, "Opening test set\r\nMoves,Score\r\n\r\n\"4453\",\"-2\"\r\n# note\r44\t1 # why\r\n,,\n",
          "4:4453=-2 6:44=1 ");
    check(C4_GAME_CONNECT, 0,
          "\xEF\xBB\xBF"
          "4453\xC2\xA0\xE2\x88\x92"
          "2",
          "1:4453=-2 ");
}

DEFINE_TEST(a_bad_line_is_never_taken_for_a_title_and_reading_goes_on) {
    check(C4_GAME_CONNECT, 0, "ddez\n44\nmoves\n9 4\n5", "1:ddez!-40 2:44#2 3:moves!-20 4:9,4!-20 5:5#1 ");
    check(C4_GAME_CONNECT, C4_READ_NO_HEADER, "moves\n", "1:moves!-20 ");
}

DEFINE_TEST(a_header_row_says_which_cells_to_read) {
    check(C4_GAME_CONNECT, 0, "score,position\n2,14\n-2,\"4,4,5,3\"\n,7\n", "2:14=2 3:4,4,5,3=-2 4:7#1 ");
    check(C4_GAME_CONNECT, 0, "sep=;\nMy test set\nId;Moves;Note;Score\n7;4 4;a, b;1 # c; d\n", "4:4,4=1 ");
    check(C4_GAME_CONNECT, 0, "\tposition\tscore\n0\t44\t1\n1\t\t3\n2\t45\tnan\n", "2:44=1 3:1,3!-40 4:45!-40 ");
    check(C4_GAME_CONNECT, 0, "moves,score,note\n44,1,x\n4,4,5,3,-2\n", "2:44=1 3:4,4,5,3,-2!-40 ");
    check(C4_GAME_CONNECT, 0, "moves,score\n4,4,5,3,-2\n", "2:4,4,5,3=-2 ");
}

DEFINE_TEST(a_lost_position_is_reported_and_a_fence_is_not) {
    check(C4_GAME_CONNECT, 0, "```csv\n,4\n#REF!,4\n,4453,-2\n```\n", "2:4!-40 3:#REF!!-40 4:4453=-2 ");
}

DEFINE_TEST(a_turnabout_problem_has_its_first_score) {
    check(C4_GAME_TURNABOUT, 0,
          "---------------------------OX------XO--------------------------- X; F5:+2; D3:-4;\nf5d6 -2\n",
          "1:------------=2 2:f5d6=-2 ");
}

DEFINE_TEST(an_endless_line_is_refused_once_and_skipped) {
    const size_t length = 3 * (size_t)C4_MAX_TEXT;
    char *text = malloc(length + 4);
    assert_non_null(text);
    memset(text, '1', length);
    memcpy(text + length, "\n44", 4);
    assert_string_equal(read_all(C4_GAME_CONNECT, 0, text, length + 3, 50000).text, "1:111111111111!-7 2:44#2 ");
    free(text);
}

TEST_MAIN(TEST(a_number_is_a_score_or_a_move_as_the_manual_says), TEST(text_reads_as_people_save_it),
          TEST(a_bad_line_is_never_taken_for_a_title_and_reading_goes_on), TEST(a_header_row_says_which_cells_to_read),
          TEST(a_lost_position_is_reported_and_a_fence_is_not), TEST(a_turnabout_problem_has_its_first_score),
          TEST(an_endless_line_is_refused_once_and_skipped))
