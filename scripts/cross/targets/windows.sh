# 64-bit Windows, by MinGW. use_toolchain reads this file, and says what each variable is for.

need_packages g++-mingw-w64-x86-64-posix icoutils librsvg2-bin

toolchain=$root/cmake/mingw.cmake
library_flags="-O2 -DNDEBUG -ffunction-sections"
probe_flags=
sdl_options=()
text_shaping=ON
runtime_licences=(
    mingw-w64=/usr/share/doc/mingw-w64-common/copyright
    gcc-runtime=/usr/share/doc/gcc-mingw-w64-base/copyright
)
