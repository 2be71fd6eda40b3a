/* The most memory that this process has held at once. Only Linux tells. */
#ifndef C4ENGINE_BENCH_PEAK_MEMORY_H
#define C4ENGINE_BENCH_PEAK_MEMORY_H

void peak_memory_reset(void);

/* Returns the peak since the reset in MiB, or -1. */
double peak_memory_mib(void);

#endif
