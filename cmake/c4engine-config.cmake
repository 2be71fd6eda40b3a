# Defines c4engine::c4, the shared library, and c4engine::c4_static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/c4engine-targets.cmake)
