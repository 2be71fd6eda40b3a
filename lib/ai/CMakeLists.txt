c4_add_sources(ai.c bout.c builtin.c explain.c hint.c match.c rating.c search.c spec.c)
c4_add_sources(player_priority.c player_random.c player_thinking.c thinker.c tactics_64.c tactics_320.c)
