/* Structs from programs that were compiled against an older or a newer header. Each is passed in a block of exactly its
 * stated size, so that AddressSanitizer sees a call that goes past it. */
#include "support/counting_allocator.h"
#include "support/fixtures.h"

#include <stdlib.h>

enum { NEWER_FIELDS = 16, UNTOUCHED = 0x5A };

typedef struct sized_call {
    const char *name;
    size_t size;
    c4_status (*call)(void *sized);
} sized_call;

static c4_status game_options(void *options) {
    c4_game *game = NULL;
    const c4_status status = c4_game_create(options, &game, NULL);
    assert_equal(c4_game_width(game), status == C4_OK ? 7 : 0);
    c4_game_destroy(game);
    return status;
}

static c4_status reader_options(void *options) {
    c4_reader *reader = NULL;
    const c4_status status = c4_reader_create(options, &reader, NULL);
    c4_reader_destroy(reader);
    return status;
}

static c4_status solver_options(void *options) {
    c4_solver *solver = NULL;
    const c4_status status = c4_solver_create(options, &solver, NULL);
    c4_solver_destroy(solver);
    return status;
}

static c4_status load_book(const c4_book_options *options, c4_book **book) {
    char bytes[1024];
    return c4_book_load(bytes, read_format_sample("4x4-v1.c4book", bytes, sizeof bytes), options, book, NULL);
}

static c4_status book_options(void *options) {
    c4_book *book = NULL;
    const c4_status status = load_book(options, &book);
    c4_book_destroy(book);
    return status;
}

/* Makes whichever calls are given a struct, on a small board. */
static c4_status use_solver(const c4_limits *limits, c4_solution *solution, const c4_book_plan *plan) {
    c4_solver *solver = solver_with(1, 64 << 10, 0);
    c4_game *game = game_at(C4_GAME_CONNECT, 4, 3, NULL);
    c4_book *book = NULL;
    const c4_status status = plan != NULL ? c4_book_build(solver, game, plan, limits, &book, NULL)
                                          : c4_solver_solve(solver, game, 0, limits, solution, NULL);
    c4_book_destroy(book);
    c4_game_destroy(game);
    c4_solver_destroy(solver);
    return status;
}

static c4_status limits(void *given) {
    return use_solver(given, &(c4_solution){.size = sizeof(c4_solution)}, NULL);
}

static c4_status book_plan(void *plan) {
    return use_solver(NULL, NULL, plan);
}

static c4_status solution(void *answer) {
    return use_solver(NULL, answer, NULL);
}

static c4_status solver_statistics(void *statistics) {
    c4_solver *solver = solver_with(1, 0, 0);
    const c4_status status = c4_solver_read_statistics(solver, statistics);
    c4_solver_destroy(solver);
    return status;
}

static c4_status book_info(void *info) {
    c4_book *book = NULL;
    assert_ok(load_book(NULL, &book));
    const c4_status status = c4_book_read_info(book, info);
    c4_book_destroy(book);
    return status;
}

static c4_status record(void *line) {
    c4_reader *reader = NULL;
    c4_game *game = game_at(C4_GAME_CONNECT, 0, 0, NULL);
    assert_ok(c4_reader_create(NULL, &reader, NULL));
    assert_ok(c4_reader_feed(reader, "44\n", 3, NULL));
    const c4_status status = c4_reader_next(reader, game, game, line, NULL);
    c4_reader_destroy(reader);
    c4_game_destroy(game);
    return status;
}

#define SIZED(name)                                                                                                    \
    { "c4_" #name, sizeof(c4_##name), name }

static const sized_call inputs[] = {SIZED(game_options), SIZED(reader_options), SIZED(solver_options),
                                    SIZED(book_options), SIZED(limits),         SIZED(book_plan)};
static const sized_call outputs[] = {SIZED(solution), SIZED(solver_statistics), SIZED(book_info), SIZED(record)};

static uint8_t *block_of(size_t size, int filling) {
    uint8_t *block = malloc(size);
    assert_non_null(block);
    return memcpy(memset(block, filling, size), &(uint32_t){(uint32_t)size}, sizeof(uint32_t));
}

static void expect_status(const sized_call *sized, uint8_t *block, c4_status expected) {
    const c4_status status = sized->call(block);
    if (status != expected) {
        fail_msg("a %s whose size starts with the byte %d gives '%s'", sized->name, block[0], c4_status_text(status));
    }
}

DEFINE_TEST(a_shorter_or_longer_input_has_the_defaults) {
    for (const sized_call *input = inputs; input < inputs + COUNT_OF(inputs); input++) {
        for (size_t size = sizeof(uint32_t); size <= input->size + NEWER_FIELDS; size += sizeof(uint32_t)) {
            uint8_t *block = block_of(size, 0);
            expect_status(input, block, C4_OK);
            free(block);
        }
    }
}

DEFINE_TEST(a_field_from_a_newer_release_is_refused_when_it_is_set) {
    for (const sized_call *input = inputs; input < inputs + COUNT_OF(inputs); input++) {
        for (size_t at = input->size; at < input->size + NEWER_FIELDS; at++) {
            uint8_t *block = block_of(input->size + NEWER_FIELDS, 0);
            block[at] = 1;
            expect_status(input, block, C4_ERROR_STRUCT);
            free(block);
        }
    }
}

DEFINE_TEST(fields_past_a_short_size_are_not_read) {
    const c4_game_options options = {.size = offsetof(c4_game_options, height), .width = 5, .height = 99};
    c4_game *game = NULL;
    assert_ok(c4_game_create(&options, &game, NULL));
    assert_true(c4_game_width(game) == 5 && c4_game_height(game) == 6);
    c4_game_destroy(game);
}

DEFINE_TEST(an_output_is_filled_to_the_smaller_size) {
    for (const sized_call *output = outputs; output < outputs + COUNT_OF(outputs); output++) {
        for (size_t size = 2 * sizeof(uint32_t); size <= output->size + NEWER_FIELDS; size += sizeof(uint32_t)) {
            uint8_t *block = block_of(size, UNTOUCHED);
            uint8_t *untouched = block_of(size, UNTOUCHED);
            const size_t filled = size < output->size ? size : output->size;
            expect_status(output, block, C4_OK);
            assert_memory_equal(block, untouched, sizeof(uint32_t));
            assert_memory_not_equal(block + filled - sizeof(uint32_t), untouched + filled - sizeof(uint32_t), 4);
            assert_memory_equal(block + filled, untouched + filled, size - filled);
            free(block);
            free(untouched);
        }
    }
}

static void expect_unset_sizes_refused(const sized_call *calls, size_t count) {
    static const uint32_t unset[] = {0, 6, UINT32_MAX - 3};
    for (size_t i = 0; i < count * COUNT_OF(unset); i++) {
        uint8_t *block = block_of(calls[i % count].size, 0);
        expect_status(&calls[i % count], memcpy(block, &unset[i / count], sizeof *unset), C4_ERROR_STRUCT);
        free(block);
    }
}

DEFINE_TEST(a_size_that_was_never_set_is_refused) {
    expect_unset_sizes_refused(inputs, COUNT_OF(inputs));
    expect_unset_sizes_refused(outputs, COUNT_OF(outputs));
}

DEFINE_TEST(reserved_fields_must_be_zero) {
    counting_allocator memory;
    c4_stop *stop = NULL;
    counting_allocator_init(&memory, 0);
    memory.allocator.reserved = 1;
    assert_equal(c4_stop_create(&memory.allocator, &stop, NULL), C4_ERROR_STRUCT);
    assert_equal(game_options(&(c4_game_options){.size = sizeof(c4_game_options), .reserved = 1}), C4_ERROR_STRUCT);
    assert_equal(limits(&(c4_limits){.size = sizeof(c4_limits), .reserved = &stop}), C4_ERROR_STRUCT);
    assert_equal(solver_options(&(c4_solver_options){.size = sizeof(c4_solver_options), .reserved = &stop}),
                 C4_ERROR_STRUCT);
}

DEFINE_TEST(a_short_error_gets_only_what_fits) {
    c4_error error = {.size = offsetof(c4_error, offset), .message = "mine"};
    assert_equal(c4_game_create(NULL, NULL, &error), C4_ERROR_NULL);
    assert_equal(error.status, C4_ERROR_NULL);
    assert_string_equal(error.message, "mine");
}

TEST_MAIN(TEST(a_shorter_or_longer_input_has_the_defaults),
          TEST(a_field_from_a_newer_release_is_refused_when_it_is_set), TEST(fields_past_a_short_size_are_not_read),
          TEST(an_output_is_filled_to_the_smaller_size), TEST(a_size_that_was_never_set_is_refused),
          TEST(reserved_fields_must_be_zero), TEST(a_short_error_gets_only_what_fits))
