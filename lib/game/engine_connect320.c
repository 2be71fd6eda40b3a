#include "rules/word320.h"

#include "game/engine_connect.inc"

const game_engine c4i_engine_connect320 = ENGINE_FUNCTIONS;
