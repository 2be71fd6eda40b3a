cmake_minimum_required(VERSION 3.21)

# The header is the one place that states the version.
file(READ include/c4engine/base.h c4_base_header)
string(REGEX MATCH "MAJOR ([0-9]+)[^#]*#define C4_VERSION_MINOR ([0-9]+)[^#]*#define C4_VERSION_PATCH ([0-9]+)" _ "${c4_base_header}")
project(c4engine VERSION ${CMAKE_MATCH_1}.${CMAKE_MATCH_2}.${CMAKE_MATCH_3} LANGUAGES C
        DESCRIPTION "Rules, AIs and an exact solver for Connect Four, Drop Out and Turnabout")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_definitions(_DEFAULT_SOURCE)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla)

add_subdirectory(lib)

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests, where cmocka is installed" ON)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
