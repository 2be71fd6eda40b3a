#include "peak_memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void peak_memory_reset(void) {
    FILE *file = fopen("/proc/self/clear_refs", "w");
    if (file != NULL) {
        (void)fputs("5", file); /* the kernel's number for the peak */
        (void)fclose(file);
    }
}

double peak_memory_mib(void) {
    static const char label[] = "VmHWM:";
    double mib = -1;
    FILE *file = fopen("/proc/self/status", "r");
    if (file != NULL) {
        for (char line[256]; fgets(line, sizeof line, file) != NULL;) {
            mib = strncmp(line, label, strlen(label)) == 0 ? strtod(line + strlen(label), NULL) / 1024 : mib;
        }
        (void)fclose(file);
    }
    return mib;
}
