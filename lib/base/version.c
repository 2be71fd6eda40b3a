#include "c4engine/base.h"

#define QUOTE(token) #token
#define TEXT_OF(macro) QUOTE(macro)

uint32_t c4_version_number(void) {
    return C4_VERSION;
}

const char *c4_version_text(void) {
    return TEXT_OF(C4_VERSION_MAJOR) "." TEXT_OF(C4_VERSION_MINOR) "." TEXT_OF(C4_VERSION_PATCH);
}
