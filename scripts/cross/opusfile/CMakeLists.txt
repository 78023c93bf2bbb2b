# Builds opusfile and Opus's decoder as one library, for scripts/cross/libraries. opusfile 0.12 has
# no CMake project, and that of Opus 1.3.1 lacks a file and compiles for processors with AVX.
cmake_minimum_required(VERSION 3.25)
project(opusfile LANGUAGES C)
set(SOURCES "" CACHE PATH "The folder that holds the unpacked opus and opusfile")
set(opus ${SOURCES}/opus)
set(opusfile ${SOURCES}/opusfile)

find_package(Ogg CONFIG REQUIRED)

file(GLOB codecs ${opus}/celt/*.c ${opus}/silk/*.c)
list(FILTER codecs EXCLUDE REGEX "(_demo|/(celt_encoder|enc_API|encode_[a-z]*|NSQ[a-z_]*))\\.c$")
add_library(opusfile STATIC ${codecs}
    ${opus}/src/opus.c ${opus}/src/opus_decoder.c
    ${opus}/src/opus_multistream.c ${opus}/src/opus_multistream_decoder.c
    ${opusfile}/src/info.c ${opusfile}/src/internal.c
    ${opusfile}/src/opusfile.c ${opusfile}/src/stream.c)
target_include_directories(opusfile PRIVATE
    ${opus}/include ${opus}/celt ${opus}/silk ${opus}/silk/float ${opusfile}/include)
target_compile_definitions(opusfile PRIVATE
    OPUS_BUILD ENABLE_HARDENING VAR_ARRAYS HAVE_LRINT HAVE_LRINTF OP_HAVE_LRINTF)
target_link_libraries(opusfile PRIVATE Ogg::ogg)

install(TARGETS opusfile EXPORT opusfileConfig)
install(EXPORT opusfileConfig NAMESPACE opusfile:: DESTINATION lib/cmake/opusfile)
install(DIRECTORY ${opus}/include/ ${opusfile}/include/ DESTINATION include/opus)
