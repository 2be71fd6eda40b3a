c4_add_sources(engine_connect64.c engine_connect128.c engine_connect320.c engine_turnabout_portable.c)
c4_add_avx2_sources(engine_turnabout_avx2.c)
c4_add_sources(changes.c frame_set.c game.c moves.c perft.c planes.c position.c symmetry.c)
c4_add_sources(columns.c diagram.c move_text.c notation.c reader.c record.c saved.c)
