c4_add_sources(budget.c clock.c cpu.c error.c memory.c output.c pages.c scanner.c sized.c stop.c thread.c)
c4_add_sources(transcoder.c version.c)
