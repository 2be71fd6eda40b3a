#include "model/preferences.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define FIELD_GAP " \t:=,;\"'"

static const named_value games[] = {
    {"connect", "Connect Four"}, {"dropout", "Drop Out"}, {"popout", "PopOut"}, {"turnabout", "Turnabout"}};
static const named_value opponents[] = {
    {"priority", "Priority list"}, {"lookahead", "Look-ahead"}, {"perfect", "Perfect"}};
static const named_value firsts[] = {{"alternate", "Take turns"}, {"you", "You"}, {"other", "The other player"}};
static const named_value squares[] = {{"4x4", "4 x 4"}, {"6x6", "6 x 6"}, {"8x8", "8 x 8"}};
static const named_value speeds[] = {
    {"slowest", "Slowest"}, {"slow", "Slow"}, {"normal", "Normal"}, {"fast", "Fast"}, {"instant", "Instant"}};
static const named_value switches[] = {{"off", "Off"}, {"on", "On"}};

#define ONE_OF(list, initial) 0, (int32_t)(sizeof(list) / sizeof *(list)) - 1, 1, initial, list

static const preference_info table[PREFERENCE_COUNT] = {
    {"game", "Game", "Which game to play.", ONE_OF(games, C4_GAME_CONNECT)},
    {"players", "Players", "One against the computer, or two at this keyboard.", 1, 2, 1, 1, NULL},
    {"opponent", "Opponent", "How the computer chooses its moves.", ONE_OF(opponents, OPPONENT_LOOK_AHEAD)},
    {"level", "Level", "From 1, which a child can beat, to 10, the strongest.", 1, C4_MAX_LEVEL, 1, 4, NULL},
    {"win", "Sees a win (%)", "How often the computer takes a win that is there.", 0, FULL_PERCENT, 5, 90, NULL},
    {"block", "Blocks a win (%)", "How often the computer stops a win of yours.", 0, FULL_PERCENT, 5, 80, NULL},
    {"first", "Who goes first", "To take turns, the computer picks and then alternates from game to game.",
     ONE_OF(firsts, FIRST_ALTERNATE)},
    {"columns", "Columns", "The width of the board.", 1, C4_MAX_SIDE, 1, 7, NULL},
    {"rows", "Rows", "The height of the board.", 1, C4_MAX_SIDE, 1, 6, NULL},
    {"line", "In a row to win", "The length of a winning line.", 2, C4_MAX_SIDE, 1, 4, NULL},
    {"squares", "Board", "The size of the Turnabout board.", ONE_OF(squares, 2)},
    {"speed", "Speed", "How fast checkers fall and discs turn over.", ONE_OF(speeds, SPEED_NORMAL)},
    {"numbers", "Column numbers", "Whether the board is labelled.", ONE_OF(switches, 1)},
    {"sound", "Sound", "Tunes and the error tone.", ONE_OF(switches, 1)},
    {"volume", "Volume (%)", "The game's own volume. The system's stays as it is.", 0, FULL_PERCENT, 10, 50, NULL},
};

const preference_info *preference_describe(preference which) {
    return &table[which];
}

preferences preferences_initial(void) {
    preferences self;
    for (int which = 0; which < PREFERENCE_COUNT; which++) {
        self.value[which] = table[which].initial;
    }
    return self;
}

static bool read_named(const preference_info *info, const char *word, int32_t *value, phrase *problem) {
    phrase valid = {""};
    for (int32_t each = 0; each <= info->most; each++) {
        if (strcmp(word, info->names[each].word) == 0) {
            *value = each;
            return true;
        }
        phrase_add(&valid, each == info->most ? " or " : ", ", info->names[each].word);
    }
    return refuse(problem, "'%s' must be %s, not '%.20s'", info->name, valid.text, word);
}

static bool read_numeric(const preference_info *info, const char *word, int32_t *value, phrase *problem) {
    char *end = NULL;
    const long number = strtol(word, &end, 10);
    end += *end == '%' && info->most == FULL_PERCENT;
    if (!isdigit((unsigned char)*word) || *end != '\0' || number < info->least || number > info->most) {
        return refuse(problem, "'%s' must be a whole number from %" PRId32 " to %" PRId32 ", not '%.20s'", info->name,
                      info->least, info->most, word);
    }
    *value = (int32_t)number;
    return true;
}

bool preferences_read_line(preferences *self, char *line, preference *which, phrase *problem) {
    for (unsigned char *at = (unsigned char *)line; *at != '\0'; at++) {
        *at = isprint(*at) || *at == '\t' ? (unsigned char)tolower(*at) : '?'; /* it may be quoted in a message */
    }
    char *rest = NULL;
    const char *name = strtok_r(line, FIELD_GAP, &rest);
    const char *word = name != NULL ? strtok_r(NULL, FIELD_GAP, &rest) : NULL;
    if (word == NULL || strtok_r(NULL, FIELD_GAP, &rest) != NULL) {
        return refuse(problem, "a setting is a name and one value, such as 'speed: fast'");
    }
    for (*which = 0; *which < PREFERENCE_COUNT; ++*which) {
        const preference_info *info = &table[*which];
        if (strcmp(name, info->name) == 0) {
            return (info->names != NULL ? read_named : read_numeric)(info, word, &self->value[*which], problem);
        }
    }
    return refuse(problem, "there is no setting '%.20s'", name);
}

phrase preference_word(const preferences *self, preference which) {
    const named_value *names = table[which].names;
    return names != NULL ? say("%s", names[self->value[which]].word) : say("%" PRId32, self->value[which]);
}

phrase preference_title(const preferences *self, preference which) {
    const named_value *names = table[which].names;
    return names != NULL ? say("%s", names[self->value[which]].title) : preference_word(self, which);
}

int32_t preference_stepped(const preferences *self, preference which, int direction) {
    const preference_info *info = &table[which];
    const int32_t value = self->value[which] + direction * info->step;
    const bool wraps = (info->names != NULL && which != PREFER_SPEED) || which == PREFER_PLAYERS;
    if (value < info->least) {
        return wraps ? info->most : info->least;
    }
    if (value > info->most) {
        return wraps ? info->least : info->most;
    }
    return value;
}
