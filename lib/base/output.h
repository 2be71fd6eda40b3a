/* Writing text to the caller's buffer, by the convention in c4engine/base.h. */
#ifndef C4ENGINE_BASE_OUTPUT_H
#define C4ENGINE_BASE_OUTPUT_H

#include "base/error.h"

/* Start with {.text = ..., .capacity = ...}. `length` keeps counting when the buffer is full. */
typedef struct text_output {
    char *text;
    size_t capacity;
    size_t length;
} text_output;

void c4i_output_print(text_output *output, const char *format, ...) C4I_PRINTF(2, 3);

/* Reports the length, if asked, and returns the call's status. A text that did not fit is left empty. */
c4_status c4i_output_finish(const text_output *output, size_t *length);

#endif
