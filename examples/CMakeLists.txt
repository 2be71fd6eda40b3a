add_subdirectory(cli)

add_executable(minimal minimal.c)
target_link_libraries(minimal PRIVATE c4engine::c4)
