/* Structs that start with their size cross the API here, so that programs and libraries of any age work together. */
#ifndef C4ENGINE_BASE_SIZED_H
#define C4ENGINE_BASE_SIZED_H

#include "c4engine/base.h"

/* Copies the caller's struct into ours, zero-extended. NULL gives all zeros. `name` is for the message. */
c4_status c4i_sized_read(void *ours, size_t our_size, const void *theirs, const char *name, c4_error *error);

/* Checks, before any work is done, that an output struct is there and has its size set. */
c4_status c4i_sized_check(const void *theirs, const char *name, c4_error *error);

/* Copies as much of our struct as the caller's holds. Their `size` stays as it is. */
void c4i_sized_write(void *theirs, const void *ours, size_t our_size);

#endif
