#include "rules/word64.h"
#include "solve/lanes64.h"

#include "solve/bucket64.h"
#include "solve/shape_7x6.h"

#include "solve/order_learned_7x6.h"

#include "solve/search.inc"

const solve_kernel c4i_kernel_7x6 = {.cpu = C4_CPU_PORTABLE,
                                     .least_buckets = least_buckets,
                                     .choose_guess = choose_guess,
                                     .probe = probe_root,
                                     .rehash = bucket_rehash};
