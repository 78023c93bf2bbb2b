#include "content/files/file_queries.hpp"

namespace flakfall {

namespace fs = std::filesystem;

const FileQueries standard_file_queries{
    .time_written =
        [](const fs::path& path) {
            std::error_code error;
            return fs::last_write_time(path, error);
        },
    .is_link =
        [](const fs::path& path) {
            std::error_code error;
            return fs::is_symlink(path, error);
        },
    .real_path =
        [](const fs::path& path) {
            std::error_code error;
            return fs::canonical(path, error);
        },
};

} // namespace flakfall
