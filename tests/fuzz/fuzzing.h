/* What the fuzzers share: a check that stops the run, games chosen by the input, and the promises of every parser. */
#ifndef C4ENGINE_TESTS_FUZZING_H
#define C4ENGINE_TESTS_FUZZING_H

#include "c4engine/c4engine.h"

#include <stdbool.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define require(condition) ((condition) ? (void)0 : report_broken(#condition, __FILE__, __LINE__))
_Noreturn void report_broken(const char *condition, const char *file, int line);

enum { RULES_BYTES = 4 };

/* Makes the game that RULES_BYTES name: kind, width, height and line. Digits mean what they say, as in "0764". */
c4_game *game_from(const uint8_t *rules);

/* The same bytes choose the text flags: the kinds '4' to '7' count columns from 0. */
uint32_t text_flags_from(const uint8_t *rules);

/* Plays a move and takes a second one back, so that a failed call has a history and a redo to damage. */
void give_history(c4_game *game);

c4_game *clone_of(const c4_game *game);

bool same_games(const c4_game *left, const c4_game *right);

/* Checks that a game can be written in every form, and read back the same. */
void require_round_trips(const c4_game *game, uint32_t flags);

/* Checks that a failure is described in printable UTF-8, at a place within `size` bytes of input. */
void require_explained(c4_status status, const c4_error *error, size_t size);

bool is_printable_utf8(const char *text);

/* Returns a block of exactly `size` bytes, so that reading past it is caught. The caller frees it. */
uint8_t *copy_of(const uint8_t *data, size_t size);

/* As copy_of(), with ASCII letters in the other case. */
uint8_t *with_case_swapped(const uint8_t *data, size_t size);

bool same_books(const c4_book *left, const c4_book *right);

/* Checks that a book's own bytes load, and that it finds each entry that it lists. */
void require_sound_book(const c4_book *book);

/* A solver with the smallest table and no book. */
c4_solver *small_solver(void);

#endif
