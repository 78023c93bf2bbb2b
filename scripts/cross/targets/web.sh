# The browser, by Emscripten. use_toolchain reads this file, and says what each variable is for.

need_packages sox python3
if [[ $(emcc -dumpversion 2>/dev/null) != [4-9].* ]]; then
    emscripten=$(conda_package emscripten 4.0.9)
    # The binaryen that comes with this Emscripten is too old for it.
    EM_BINARYEN_ROOT=$(conda_package binaryen 121)
    export EM_BINARYEN_ROOT PATH=$emscripten/bin:$PATH
fi
emscripten=$(em-config EMSCRIPTEN_ROOT)

toolchain=$emscripten/cmake/Modules/Platform/Emscripten.cmake
library_flags="-Os -DNDEBUG -fwasm-exceptions"
# There are hundreds of probes, and Emscripten would optimise each.
probe_flags=-O1
sdl_options=(-DSDL_PTHREADS=OFF)
# The browser has no font but ours, and need not download text shaping.
text_shaping=OFF
runtime_licences=(
    "emscripten=$emscripten/LICENSE"
    "musl=$emscripten/system/lib/libc/musl/COPYRIGHT"
    "llvm-runtime=$emscripten/system/lib/libcxx/LICENSE.TXT"
)
