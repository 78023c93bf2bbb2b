# Compiles the sources of each folder as one unit, so that their headers are read once. This is
# several times faster, for the compiler and for clang-tidy. It means that the names private to a
# file must be unique in its unit.
function(flakfall_join_sources target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        get_filename_component(folder ${source} DIRECTORY)
        # These folders are too small to be worth a unit each.
        string(REGEX REPLACE "^(app/screens|platform)/[a-z]+$" "\\1" folder "${folder}")
        string(REGEX REPLACE "^view/(effects|field|hud)$" view folder "${folder}")
        string(MAKE_C_IDENTIFIER "in_${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${FLAKFALL_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# For builds of many small units: reads the standard library's headers once, and not for each.
function(flakfall_precompile_headers target)
    target_precompile_headers(${target} PRIVATE <algorithm> <cmath> <functional> <map> <memory>
        <optional> <span> <string> <variant> <vector> ${ARGN})
endfunction()
