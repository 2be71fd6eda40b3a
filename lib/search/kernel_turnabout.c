#include "rules/turnabout_portable.h"

#include "search/play_turnabout.h"

#include "search/deepen.inc"

const alphabeta_kernel c4i_alphabeta_turnabout = {.search = deepen, .horizon_value = horizon_value};
