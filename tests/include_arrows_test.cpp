#include "support/files.hpp"

#include <doctest/doctest.h>

#include <map>
#include <set>
#include <sstream>
#include <vector>

using namespace flakfall;

namespace {

const std::map<std::string, std::set<std::string>> arrows{
    {"app", {"bot", "storage", "ui"}},
    {"storage", {"replay", "platform"}},
    {"ui", {"view", "content", "platform"}},
    {"replay", {"content"}},
    {"content", {"sim", "draw"}},
    {"bot", {"sim"}},
    {"view", {"sim", "draw"}},
    {"platform", {"draw"}},
    {"sim", {"ecs"}},
    {"ecs", {"core"}},
    {"draw", {"core"}},
    {"core", {}},
};

bool may_include(const std::string& from, const std::string& to) {
    bool reached = from == to;
    for (const std::string& next : arrows.at(from)) {
        reached = reached || may_include(next, to);
    }
    return reached;
}

bool is_allowed(const std::string& layer, const std::string& line) {
    if (!line.starts_with('#') || !contains(line, "include")) {
        return true;
    }
    const std::size_t opening = line.find_first_of("\"<");
    const std::string header = line.substr(opening + 1);
    const std::string folder = header.substr(0, header.find('/'));
    if (contains(header, "SDL")) {
        return layer == "platform";
    }
    if (line[opening] == '"' || arrows.contains(folder)) {
        return !contains(header, "..") && may_include(layer, folder);
    }
    return true;
}

} // namespace

TEST_CASE("the check of the arrows refuses what the design refuses") {
    CHECK(is_allowed("view", R"(#include "ecs/entity.hpp")"));
    CHECK_FALSE(is_allowed("sim", R"(#include "view/scene.hpp")"));
    CHECK_FALSE(is_allowed("sim", "#include <draw/look.hpp>"));
    CHECK_FALSE(is_allowed("platform", R"(#include "sim/world.hpp")"));
    CHECK_FALSE(is_allowed("core", R"(#include "core/../app/shell.hpp")"));
    CHECK_FALSE(is_allowed("app", "#include <SDL2/SDL.h>"));
}

TEST_CASE("every include in the source follows an arrow") {
    const std::filesystem::path source = project_root / "src";
    int files = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{source}) {
        if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") {
            continue;
        }
        ++files;
        const std::string layer = entry.path().lexically_relative(source).begin()->string();
        std::istringstream lines{read_whole(entry.path())};
        for (std::string line; std::getline(lines, line);) {
            if (!is_allowed(layer, line)) {
                FAIL_CHECK(entry.path().string() << ": " << line);
            }
        }
    }
    CHECK(files > 100);
}
