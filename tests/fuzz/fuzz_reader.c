/* Files of positions. An input is the rules, a byte for the flags and the size of a piece, then the file.
 * One reader gets the file whole and another in pieces, and they must agree on everything. */
#include "fuzzing.h"

enum { HEADER_BYTES = RULES_BYTES + 1, LONGEST_PIECE = 16 };

typedef struct stream {
    c4_reader *reader;
    const uint8_t *bytes;
    size_t left;
    size_t piece;
    c4_game *game;
    c4_record record;
    c4_error error;
} stream;

static stream open_stream(const c4_game *rules, uint32_t flags, const uint8_t *bytes, size_t size, size_t piece) {
    const c4_reader_options options = {.size = sizeof options, .flags = flags};
    stream self = {.bytes = bytes, .left = size, .piece = piece, .game = clone_of(rules)};
    require(c4_reader_create(&options, &self.reader, NULL) == C4_OK);
    return self;
}

static void close_stream(stream *self) {
    c4_reader_destroy(self->reader);
    c4_game_destroy(self->game);
}

static c4_status next_line(stream *self, const c4_game *rules) {
    self->record = (c4_record){.size = sizeof self->record};
    self->error = (c4_error){.size = sizeof self->error};
    for (;;) {
        const c4_status status = c4_reader_next(self->reader, rules, self->game, &self->record, &self->error);
        if (status != C4_NEED_INPUT) {
            return status;
        }
        const size_t piece = self->piece < self->left ? self->piece : self->left;
        require((piece > 0 ? c4_reader_feed(self->reader, self->bytes, piece, NULL) : c4_reader_finish(self->reader)) ==
                C4_OK);
        self->bytes += piece;
        self->left -= piece;
    }
}

static void require_same_line(const stream *one, const stream *other) {
    require(one->record.line == other->record.line && strcmp(one->record.position, other->record.position) == 0);
    require(one->record.has_score == other->record.has_score && one->record.score == other->record.score);
    require(one->error.offset == other->error.offset && one->error.column == other->error.column);
    require(strcmp(one->error.message, other->error.message) == 0 && same_games(one->game, other->game));
}

/* The echo is one field of the output, and must name the position that was read. */
static void require_true_echo(const stream *self, c4_status status, const c4_game *rules, uint32_t flags) {
    const char *echo = self->record.position;
    require(is_printable_utf8(echo) && strchr(echo, ' ') == NULL);
    if (status == C4_OK) {
        c4_game *game = clone_of(rules);
        require(c4_game_parse(game, echo, C4_NUL_TERMINATED, flags, NULL) == C4_OK && same_games(game, self->game));
        c4_game_destroy(game);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < HEADER_BYTES) {
        return 0;
    }
    const uint8_t choice = data[RULES_BYTES];
    const uint32_t flags =
        text_flags_from(data) | (choice & 0x40 ? C4_READ_SCORES : 0) | (choice & 0x80 ? C4_READ_NO_HEADER : 0);
    const size_t length = size - HEADER_BYTES;
    c4_game *rules = game_from(data);
    c4_game *before = clone_of(rules);
    stream whole = open_stream(rules, flags, data + HEADER_BYTES, length, length);
    stream pieces = open_stream(rules, flags, data + HEADER_BYTES, length, 1 + choice % LONGEST_PIECE);
    for (uint32_t last_line = 0;; last_line = whole.record.line) {
        const c4_status status = next_line(&whole, rules);
        require(next_line(&pieces, rules) == status);
        if (status == C4_END) {
            break;
        }
        require(whole.record.line > last_line);
        require_same_line(&whole, &pieces);
        require_true_echo(&whole, status, rules, text_flags_from(data));
        if (status != C4_OK) {
            require_explained(status, &whole.error, length);
            require(whole.error.line == whole.record.line && same_games(whole.game, before));
        }
        require(c4_game_copy(before, whole.game) == C4_OK);
    }
    close_stream(&whole);
    close_stream(&pieces);
    c4_game_destroy(before);
    c4_game_destroy(rules);
    return 0;
}
