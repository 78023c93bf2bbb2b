#include "support/files.hpp"

#include <fstream>
#include <random>
#include <sstream>

namespace flakfall {

namespace fs = std::filesystem;

std::string read_whole(const fs::path& path) {
    std::ostringstream text;
    text << std::ifstream{path, std::ios::binary}.rdbuf();
    return text.str();
}

TempFolder::TempFolder()
    : path_(fs::temp_directory_path() / ("flakfall-" + std::to_string(std::random_device{}()))) {
    fs::create_directories(path_);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(const fs::path& name, std::string_view bytes) const {
    fs::path file = path_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << bytes;
    return file;
}

} // namespace flakfall
