# What the wheel holds beside the Python sources: the shared library, and its declarations for cffi.
cmake_minimum_required(VERSION 3.21)
project(c4engine_python LANGUAGES C)

find_package(Python REQUIRED COMPONENTS Interpreter)
add_subdirectory(../.. c4engine EXCLUDE_FROM_ALL)

file(GLOB headers ${c4engine_SOURCE_DIR}/include/c4engine/*.h)
add_custom_command(
  OUTPUT _declarations.py
  COMMAND Python::Interpreter ${PROJECT_SOURCE_DIR}/declare.py ${CMAKE_C_COMPILER}
          ${c4engine_SOURCE_DIR}/include/c4engine/c4engine.h _declarations.py
  DEPENDS declare.py ${headers}
  VERBATIM)
add_custom_target(wheel_contents ALL DEPENDS _declarations.py c4_shared)

install(FILES ${PROJECT_BINARY_DIR}/_declarations.py DESTINATION c4engine)
# A wheel cannot hold the links that usually lead to a versioned library.
install(PROGRAMS $<TARGET_FILE:c4_shared> DESTINATION c4engine RENAME libc4${CMAKE_SHARED_LIBRARY_SUFFIX})
