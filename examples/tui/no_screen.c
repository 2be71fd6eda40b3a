/* Stands in for screen/ in a build without ncursesw. */
#include "play.h"

bool play_on_screen(play_start *start, exit_status *status) {
    phrase_add(&start->problems, " ", "This build has no ncursesw, so the game is line by line.");
    *status = EXIT_FINE;
    return false;
}
