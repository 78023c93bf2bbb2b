# Fetches the system's source packages, without changing the system. Source it; do not run it.

sources=$cache/sources
apt_options=(
    -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$sources/apt/parts"
    -o "Dir::State::lists=$sources/apt/lists" -o "Dir::Cache=$sources/apt"
    -o "APT::Sandbox::User=$(id -un)"
)

# Gives apt a private copy of the machine's own archives, as archives of source.
list_sources() {
    local file
    rm -rf "$sources/apt/parts"
    mkdir -p "$sources/apt/parts" "$sources/apt/lists/partial"
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [ -f "$file" ] || continue
        sed -E '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" \
            >"$sources/apt/parts/$(basename "$file")"
    done
    apt-get "${apt_options[@]}" update -qq || echo "Going on with the source lists at hand."
    has_source_lists=yes
}

# fetch_source PACKAGE. Unpacks the newest version that can be had, as $sources/PACKAGE.
fetch_source() {
    local version download=$sources/$1.download
    [ ! -d "$sources/$1" ] || return 0
    [ -n "${has_source_lists:-}" ] || list_sources
    for version in $(apt-cache "${apt_options[@]}" showsrc --only-source "$1" |
        sed -n 's/^Version: //p' | sort -Vru); do
        rm -rf "$download"
        mkdir "$download"
        if (cd "$download" && apt-get "${apt_options[@]}" source -qq --only-source "$1=$version" 2>&1); then
            mv "$download"/*/ "$sources/$1"
            rm -r "$download"
            return 0
        fi
    done
    echo "The source package $1 cannot be fetched. Check that apt's archives offer sources." >&2
    exit 1
}
