add_subdirectory(linux)
