# Shared by the scripts in this folder. Source it; do not run it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${FLAKFALL_BUILD_DIR:-$root/build/release}
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

systems_packages=(g++ cmake ninja-build doctest-dev)
game_packages=(
    g++ cmake ninja-build libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev
    fonts-play fonts-wqy-microhei libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libfmt-dev zlib1g-dev
    libutf8proc-dev libzip-dev libpugixml-dev libwebp-dev
)
test_packages=(doctest-dev python3 xvfb xdotool openbox x11-utils x11-xkb-utils dpkg-dev file)
clang_packages=(clang libclang-rt-dev)

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

name_packages() {
    cat >&2 <<END
Flakfall needs these, which Debian and Ubuntu call:
    $*
That is a C++20 compiler, CMake 3.25 or later, Ninja, SDL2 with SDL2_image, SDL2_mixer and SDL2_ttf,
toml++, nlohmann/json, CLI11, fmt, utf8proc, zlib, libzip, pugixml and libwebp, and for the tests doctest;
the systems' tests need only the first three and doctest. README.md gives the oldest versions that will do.
Install them with your system's package manager, and run this again.
END
}

# Installs whichever of the named Debian packages are missing. Elsewhere it only remembers them,
# to be named if the build cannot be configured.
need_packages() {
    wanted_packages=("$@")
    has_apt || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing with apt-get: ${missing[*]}" >&2
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run:" >&2
            echo "    apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    {
        flock 9 # Another script may be installing too.
        "${as_root[@]}" apt-get update -qq || echo "Going on with the package lists at hand."
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}"
    } >&2 9<"$root/scripts/common.sh"
}

# configure PRESET [CMAKE-OPTION...]. The presets are in CMakePresets.json, and each builds in
# build/PRESET.
configure() {
    local preset=$1
    shift
    if ! cmake -S "$root" --preset "$preset" --log-level=WARNING "$@" >/dev/null; then
        name_packages "${wanted_packages[@]}"
        exit 1
    fi
}

# build DIR [TARGET...]. Standard output is left to the program that is run next.
build() {
    local dir=$1
    shift
    cmake --build "$dir" --parallel "$jobs" ${1:+--target} "$@" >&2
}
