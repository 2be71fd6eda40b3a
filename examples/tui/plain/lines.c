#include "plain/lines.h"

#include "system.h"

line_status line_read(phrase *line) {
    size_t length = 0;
    char byte = 0;
    ptrdiff_t count = 0;
    while ((count = system_read(stdin, &byte, 1)) > 0 && byte != '\n' && byte != '\r') {
        if (length < sizeof line->text) {
            line->text[length++] = byte;
        }
    }
    if (count < 0) {
        return LINE_FAILED;
    }
    if (count == 0 && (length == 0 || system_interrupted())) {
        return LINE_END;
    }
    if (length == sizeof line->text) {
        return LINE_TOO_LONG;
    }
    text_tidy(line->text, length);
    return LINE_READ;
}
