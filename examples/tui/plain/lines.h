/* Standard input, a line at a time, without hanging on after Ctrl-C. */
#ifndef C4ENGINE_TUI_LINES_H
#define C4ENGINE_TUI_LINES_H

#include "model/phrase.h"

typedef enum line_status { LINE_READ, LINE_TOO_LONG, LINE_END, LINE_FAILED } line_status;

/* Reads the next line, tidied by text_tidy(). LINE_FAILED leaves errno set. */
line_status line_read(phrase *line);

#endif
