c4_add_sources(proof_table.c turnabout.c turnabout_portable.c)
c4_add_avx2_sources(turnabout_avx2.c)
