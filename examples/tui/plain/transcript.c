#include "plain/transcript.h"

#include "model/words.h"

#include <inttypes.h>

static const char marks[] = ".XO";

void transcript_opening(const session *self) {
    const c4_game *game = self->game;
    const c4_game_options rules = {.kind = c4_game_kind(game), .line_length = c4_game_line_length(game)};
    print("%s: Player 1 (X) against %s (O)%s%s.\n%s\n", words_game(rules.kind), words_player(self, C4_PLAYER_2),
          self->ai != NULL ? ", " : "", self->opponent.text, words_goal(&rules).text);
    print("Type %s%s, or 'help'.\n", game_is_turnabout(game) ? "a square such as d3" : "a column's number",
          game_has_drop_outs(game) ? ", x and the number to drop out" : "");
}

static void print_board(const c4_game *game) {
    const int32_t width = c4_game_width(game);
    const bool has_squares = game_is_turnabout(game);
    for (int32_t cell = 0; cell < width * c4_game_height(game); cell++) {
        if (has_squares && cell % width == 0) {
            print("%" PRId32, cell / width + 1);
        }
        const bool is_legal = has_squares && c4_game_check_move(game, cell) == C4_OK;
        print("  %c%s", is_legal ? '*' : marks[player_of(game, c4_game_cell(game, cell))],
              cell % width == width - 1 ? "\n" : "");
    }
    print("%s", has_squares ? " " : "");
    for (int32_t column = 0; column < width; column++) {
        print("%3s", has_squares ? say("%c", 'a' + column).text : say("%" PRId32, column + 1).text);
    }
    print("\n");
}

void transcript_position(const session *self) {
    const c4_game *game = self->game;
    print("\n");
    print_board(game);
    if (game_is_turnabout(game)) {
        print("Score: X %" PRId32 ", O %" PRId32 "\n", player_count(game, C4_PLAYER_1),
              player_count(game, C4_PLAYER_2));
    }
    if (game_is_over(game)) {
        print("%s. %s\nType 'new' to start another game, 'review' or 'quit'.\n", words_headline(self).text,
              words_ending(self).text);
    } else {
        print("Turn %" PRId32 ". %s (%c).\n", c4_game_turn(game), words_turn(self).text, marks[player_to_move(game)]);
    }
}
