# The compilers for the packages that bring their own libraries. Source it after common.sh; do not run it.

cache=${FLAKFALL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/flakfall}

# conda_package NAME VERSION [NAME=VERSION...]. Installs the package, with any others that are named,
# and prints the folder that they are in.
conda_package() {
    local folder=$cache/$1-$2
    if [ ! -f "$folder/complete" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "This needs $1 $2. Install micromamba, with which this script fetches it from" >&2
            echo "conda-forge." >&2
            exit 1
        fi
        echo "Installing with micromamba: $1 $2" >&2
        rm -rf "$folder"
        micromamba create --yes --quiet --prefix "$folder" --override-channels \
            --channel conda-forge "$1=$2" "${@:3}" >&2 || exit 1
        touch "$folder/complete"
    fi
    echo "$folder"
}

# use_toolchain linux|windows|web. Installs the compiler, and reads that system's file in targets/,
# which sets:
#
#     toolchain           the toolchain file for CMake
#     library_flags       the compiler's flags for every library
#     probe_flags         the linker's flags for the programs with which CMake probes the system
#     sdl_options         CMake's options for SDL
#     text_shaping        ON if HarfBuzz is built
#     runtime_licences    NAME=FILE for all that the compiler itself links into a program
use_toolchain() {
    if ! has_apt; then
        echo "This package is made on Debian, from its source packages." >&2
        exit 1
    fi
    source "$root/scripts/cross/targets/$1.sh"
}
