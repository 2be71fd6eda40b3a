# libc4 as one WebAssembly module with no generated JavaScript: src/module.ts supplies its few imports.
# build.sh configures this through emcmake.
cmake_minimum_required(VERSION 3.21)
project(c4engine_wasm LANGUAGES C)

add_compile_options(-msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint)
add_subdirectory(../.. libc4 EXCLUDE_FROM_ALL)

# The module exports whatever is marked C4_API, but for the calls that make and load opening books.
file(GLOB headers ../../include/c4engine/*.h)
list(FILTER headers EXCLUDE REGEX "/book.h$")
set(exports _malloc,_free)
foreach(source ${headers} src/callbacks.c)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(STRINGS ${source} declarations REGEX "^C4_API ")
  string(REGEX MATCHALL "c4[a-z0-9_]+\\(" names "${declarations}")
  foreach(name ${names})
    string(REPLACE "(" "" name ${name})
    string(APPEND exports ,_${name})
  endforeach()
endforeach()

add_executable(c4engine src/callbacks.c $<TARGET_OBJECTS:c4_objects>)
target_include_directories(c4engine PRIVATE ../../include)
set_target_properties(c4engine PROPERTIES SUFFIX .wasm)
target_link_options(c4engine PRIVATE
  --no-entry
  -sSTANDALONE_WASM
  -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH
  -sINITIAL_MEMORY=33554432 # the stack, and room for an opening book
  -sMAXIMUM_MEMORY=2147483648 # so that no address is a negative number in JavaScript
  -sTOTAL_STACK=4194304
  -sERROR_ON_UNDEFINED_SYMBOLS=0 # the callbacks; an import that module.ts lacks still fails, on loading
  -sWARN_ON_UNDEFINED_SYMBOLS=0
  -sEXPORTED_FUNCTIONS=${exports})
