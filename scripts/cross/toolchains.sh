# The compilers for Windows and the browser. Source it after common.sh; do not run it.

cache=${FLAKFALL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/flakfall}

windows_packages=(g++-mingw-w64-x86-64-posix icoutils librsvg2-bin)
web_packages=(sox python3)

# conda_package NAME VERSION. Prints the folder that it is installed in.
conda_package() {
    local folder=$cache/$1-$2
    if [ ! -f "$folder/complete" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "This needs $1 $2. Put its programs on your PATH, or install micromamba, with" >&2
            echo "which this script fetches it from conda-forge." >&2
            exit 1
        fi
        echo "Installing with micromamba: $1 $2" >&2
        rm -rf "$folder"
        micromamba create --yes --quiet --prefix "$folder" --override-channels \
            --channel conda-forge "$1=$2" >&2 || exit 1
        touch "$folder/complete"
    fi
    echo "$folder"
}

use_emscripten() {
    if [[ $(emcc -dumpversion 2>/dev/null) != [4-9].* ]]; then
        local emscripten
        emscripten=$(conda_package emscripten 4.0.9)
        # The binaryen that comes with it is too old for it.
        EM_BINARYEN_ROOT=$(conda_package binaryen 121)
        export EM_BINARYEN_ROOT PATH=$emscripten/bin:$PATH
    fi
    toolchain=$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake
}

# use_toolchain windows|web. Installs it, and sets `toolchain` to its file for CMake.
use_toolchain() {
    if ! has_apt; then
        echo "The builds for Windows and the browser are made on Debian, from its packages." >&2
        exit 1
    fi
    if [ "$1" = windows ]; then
        need_packages "${windows_packages[@]}"
        toolchain=$root/cmake/mingw.cmake
    else
        need_packages "${web_packages[@]}"
        use_emscripten
    fi
}
