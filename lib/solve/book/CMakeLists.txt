c4_add_sources(book.c build.c bytes.c draft.c embedded.c format.c journal.c key.c merge.c publish.c)
