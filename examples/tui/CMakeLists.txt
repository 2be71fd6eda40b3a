# c4 play. Its rules and AIs are the library's. Only screen/ needs ncursesw, and without that the plain game remains.
add_library(c4_play STATIC
  command_play.c
  model/findings.c
  model/phrase.c
  model/places.c
  model/preference_file.c
  model/preferences.c
  model/saves.c
  model/session.c
  model/setup.c
  model/study.c
  model/words.c
  plain/lines.c
  plain/plain.c
  plain/transcript.c
)
target_include_directories(c4_play PRIVATE .)
target_link_libraries(c4_play PRIVATE c4_cli_support)

option(C4_NCURSES "Give c4 play its full screen, where ncursesw is found" ON)
if(C4_NCURSES AND NOT WIN32)
  set(CURSES_NEED_NCURSES ON)
  set(CURSES_NEED_WIDE ON)
  find_package(Curses QUIET)
endif()

if(CURSES_FOUND)
  target_sources(c4_play PRIVATE
    screen/app.c
    screen/board.c
    screen/buttons.c
    screen/checkers.c
    screen/discs.c
    screen/layout.c
    screen/motion.c
    screen/paint.c
    screen/screen.c
    screen/sound.c
    screen/stage.c
    screen/steering.c
    screen/terminal.c
    screen/thinker.c
    screen/tunes.c
    screen/turns.c
    screen/view_demo.c
    screen/view_game.c
    screen/view_keys.c
    screen/view_menu.c
    screen/view_prompt.c
    screen/view_review.c
  )
  list(REMOVE_ITEM CURSES_LIBRARIES ${CURSES_FORM_LIBRARY}) # unused, and every command would load it
  target_compile_definitions(c4_play PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE NCURSES_WIDECHAR=1)
  target_include_directories(c4_play SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
  target_link_libraries(c4_play PRIVATE ${CURSES_LIBRARIES})
else()
  message(STATUS "Without ncursesw, c4 play is only the line-by-line game")
  target_sources(c4_play PRIVATE no_screen.c)
endif()

target_link_libraries(c4 PRIVATE c4_play)
