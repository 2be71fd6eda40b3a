# Writes a C source that holds a file's bytes: cmake -DINPUT=... -DOUTPUT=... -DNAME=... -P embed.cmake
# A string compiles many times faster than a list of numbers.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
file(WRITE ${OUTPUT} "#pragma GCC diagnostic ignored \"-Woverlength-strings\"
_Alignas(64) const unsigned char ${NAME}[] = \"${bytes}\";
")
