add_subdirectory(cli)
add_subdirectory(tui)

add_executable(minimal minimal.c)
target_link_libraries(minimal PRIVATE c4engine::c4)
