#include "rules/turnabout_portable.h"

#include "game/engine_turnabout.inc"

const game_engine c4i_engine_turnabout_portable = ENGINE_FUNCTIONS;
