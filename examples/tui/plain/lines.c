#include "plain/lines.h"

line_status line_read(phrase *line) {
    size_t length = 0;
    const line_status status = request_read(line->text, sizeof line->text, &length);
    if (status == LINE_READ) {
        text_tidy(line->text, length);
    }
    return status;
}
