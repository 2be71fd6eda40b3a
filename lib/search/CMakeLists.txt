c4_add_sources(turnabout_ternary.c turnabout_weights.c)
