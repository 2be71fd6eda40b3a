# Options, input and output, which the benchmarks use too.
add_library(c4_cli_support STATIC child.c files.c input.c options.c output.c players.c request.c settings.c system.c)
target_include_directories(c4_cli_support PUBLIC .)
target_compile_definitions(c4_cli_support PRIVATE _GNU_SOURCE)
target_link_libraries(c4_cli_support PUBLIC c4engine::c4 Threads::Threads)

add_executable(c4
  main.c
  scoring.c
  gtp_board.c
  gtp_player.c
  gtp_verbs.c
  command_analyze.c
  command_best.c
  command_book_build.c
  command_book_check.c
  command_book_merge.c
  command_gtp.c
  command_match.c
  command_perft.c
  command_show.c
  command_solve.c
)
target_link_libraries(c4 PRIVATE c4_cli_support)

if(C4_INSTALL)
  # The path to the library is relative, so an installed tree can be moved.
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR} OUTPUT_VARIABLE to_lib)
  set_target_properties(c4 PROPERTIES INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${to_lib}")
  install(TARGETS c4 COMPONENT command)
  install(FILES ${PROJECT_SOURCE_DIR}/docs/c4.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT command)
endif()
