#include "support/files.hpp"

#include <doctest/doctest.h>

#include <cctype>
#include <map>
#include <regex>
#include <set>
#include <sstream>
#include <utility>
#include <vector>

using namespace flakfall;

namespace {

const std::map<std::string, std::set<std::string>> arrows{
    {"main.cpp", {"cli"}},
    {"cli", {"app"}},
    {"app", {"missions", "career", "mods", "ui"}},
    {"missions", {"play", "storage"}},
    {"play", {"bot", "replay", "view"}},
    {"career", {"storage"}},
    {"mods", {"storage"}},
    {"storage", {"replay", "platform"}},
    {"ui", {"view", "content", "platform"}},
    {"replay", {"content"}},
    {"content", {"sim", "draw"}},
    {"bot", {"sim"}},
    {"view", {"sim", "draw"}},
    {"platform", {"draw"}},
    {"sim", {"ecs"}},
    {"ecs", {"core"}},
    {"draw", {"text"}},
    {"text", {"core"}},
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

/// The places that list what there is, and so name every ruleset.
const std::set<std::string> lists{
    "sim/step.cpp",           "sim/rules/catalogue.cpp", "sim/rules/rules.hpp",
    "content/read/rules.cpp", "replay/write_rules.cpp",  "replay/game_report.cpp",
    "replay/world_dump.cpp",  "replay/local_looks.cpp",  "view/scene.hpp",
    "view/scene.cpp",         "content/data_tables.cpp", "content/default_titles.cpp",
    "content/reach.hpp",      "content/reach.cpp"};

bool may_know(const std::string& path, const std::string& ruleset) {
    // Missions, medals and the daily game have screens and files of their own.
    const std::set<std::string> front_end{"app",  "career", "cli",    "missions",
                                          "mods", "play",   "storage"};
    const bool is_front_end = front_end.contains(path.substr(0, path.find('/')));
    return lists.contains(path) || contains(path, "/" + ruleset + "/") ||
           (is_front_end && ruleset == "siege");
}

/// The text of each source, by its path under src/.
const std::map<std::string, std::string>& sources() {
    static const auto all = [] {
        const std::filesystem::path root = project_root / "src";
        std::map<std::string, std::string> found;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{root}) {
            if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp") {
                found[entry.path().lexically_relative(root).generic_string()] =
                    read_whole(entry.path());
            }
        }
        return found;
    }();
    REQUIRE(all.size() > 100);
    return all;
}

/// Without those in comments and strings.
std::set<std::string> words_in_code(const std::string& text) {
    std::set<std::string> words;
    std::istringstream lines{text};
    for (std::string line; std::getline(lines, line);) {
        std::string word;
        bool quoted = false;
        for (const char letter : line.substr(0, line.find("//")) + ' ') {
            quoted = quoted != (letter == '"');
            if (!quoted &&
                (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_')) {
                word += letter;
            } else if (!word.empty()) {
                words.insert(std::exchange(word, {}));
            }
        }
    }
    return words;
}

/// The structs and enumerations in a ruleset's headers.
std::set<std::string> types_of(const std::string& ruleset) {
    std::set<std::string> types;
    for (const auto& [path, text] : sources()) {
        if (path.starts_with("sim/" + ruleset) && path.ends_with(".hpp")) {
            std::istringstream lines{text};
            for (std::string line; std::getline(lines, line);) {
                for (const std::string opening : {"struct ", "enum class "}) {
                    if (line.starts_with(opening) && contains(line, " {")) {
                        types.insert(line.substr(opening.size(),
                                                 line.find(' ', opening.size()) - opening.size()));
                    }
                }
            }
        }
    }
    return types;
}

/// The qualified names of the types that more than one file defines outside an unnamed namespace.
std::set<std::string> types_defined_twice(const std::map<std::string, std::string>& files) {
    const std::regex definition{
        R"((?:struct|class|enum class|enum|union) (\w+)(?: final)?(?: :[^:].*| \{.*))"};
    std::set<std::string> seen;
    std::set<std::string> twice;
    for (const auto& [path, text] : files) {
        std::string space;
        bool is_private = false;
        std::istringstream lines{text};
        for (std::string line; std::getline(lines, line);) {
            if (line == "namespace {" || line == "} // namespace") {
                is_private = line == "namespace {";
            } else if (line.starts_with("namespace ") && line.ends_with(" {")) {
                space = line.substr(line.find(' ') + 1, line.rfind(' ') - line.find(' ') - 1);
            } else if (std::smatch type; !is_private && !line.starts_with(' ') &&
                                         std::regex_match(line, type, definition) &&
                                         !seen.insert(space + "::" + type.str(1)).second) {
                twice.insert(space + "::" + type.str(1));
            }
        }
    }
    return twice;
}

} // namespace

TEST_CASE("the check of the arrows refuses what the design refuses") {
    CHECK(is_allowed("view", R"(#include "ecs/entity.hpp")"));
    CHECK_FALSE(is_allowed("sim", R"(#include "view/scene.hpp")"));
    CHECK_FALSE(is_allowed("sim", "#include <draw/look.hpp>"));
    CHECK_FALSE(is_allowed("platform", R"(#include "sim/world.hpp")"));
    CHECK_FALSE(is_allowed("core", R"(#include "core/../app/screen.hpp")"));
    CHECK_FALSE(is_allowed("ui", R"(#include "storage/settings/settings.hpp")"));
    CHECK_FALSE(is_allowed("storage", R"(#include "app/screen.hpp")"));
    CHECK_FALSE(is_allowed("career", R"(#include "ui/exhibit.hpp")"));
    CHECK_FALSE(is_allowed("play", R"(#include "platform/os/host.hpp")"));
    CHECK_FALSE(is_allowed("mods", R"(#include "app/screen.hpp")"));
    CHECK_FALSE(is_allowed("app", R"(#include "cli/options.hpp")"));
    CHECK_FALSE(is_allowed("app", "#include <SDL2/SDL.h>"));
}

TEST_CASE("every include in the source follows an arrow") {
    for (const auto& [path, text] : sources()) {
        std::istringstream lines{text};
        for (std::string line; std::getline(lines, line);) {
            if (!is_allowed(path.substr(0, path.find('/')), line)) {
                FAIL_CHECK(path << ": " << line);
            }
        }
    }
}

TEST_CASE("the check of the rulesets refuses what the design refuses") {
    CHECK(may_know("view/classic/pixel_hud.cpp", "classic"));
    CHECK(may_know("sim/step.cpp", "classic"));
    CHECK(may_know("app/screens/missions/missions_screen.cpp", "siege"));
    CHECK_FALSE(may_know("app/screens/missions/missions_screen.cpp", "classic"));
    CHECK_FALSE(may_know("sim/systems/score.cpp", "classic"));
    CHECK_FALSE(may_know("sim/classic/rounds.cpp", "siege"));
    CHECK_FALSE(may_know("bot/bot.cpp", "siege"));
    CHECK(types_of("classic").contains("Rounds"));
    CHECK(words_in_code("mode_part<Rounds>(); // Waves\nf(\"Daily\");") ==
          std::set<std::string>{"mode_part", "Rounds", "f"});
}

TEST_CASE("shared code neither includes a ruleset nor names its types") {
    for (const std::string ruleset : {"siege", "classic"}) {
        const std::set<std::string> types = types_of(ruleset);
        for (const auto& [path, text] : sources()) {
            if (may_know(path, ruleset)) {
                continue;
            }
            if (contains(text, "/" + ruleset + "/")) {
                FAIL_CHECK(path << " includes " << ruleset);
            }
            for (const std::string& word : words_in_code(text)) {
                if (types.contains(word)) {
                    FAIL_CHECK(path << " names " << word << ", of " << ruleset);
                }
            }
        }
    }
}

TEST_CASE("the check of the types' names finds a type that is defined twice") {
    const std::string header = "namespace flakfall {\nstruct Fire {\n};\nstruct World;\n";
    CHECK(types_defined_twice({{"a.hpp", header}, {"b.cpp", header}}) ==
          std::set<std::string>{"flakfall::Fire"});
    CHECK(types_defined_twice({{"a.hpp", header},
                               {"b.hpp", "namespace flakfall::ui {\nclass Fire {\n"},
                               {"c.cpp", "namespace flakfall {\nnamespace {\nstruct Fire {\n"}})
              .empty());
}

// The linker would take one type's functions for the other's, without a word.
TEST_CASE("no two types of one namespace have the same name") {
    for (const std::string& type : types_defined_twice(sources())) {
        FAIL_CHECK(type << " is defined twice");
    }
}

TEST_CASE("each outer layer has its own namespace") {
    const std::set<std::string> outer{"app",      "career",  "cli", "mods", "play",
                                      "platform", "storage", "ui",  "view"};
    for (const auto& [path, text] : sources()) {
        if (const std::string layer = path.substr(0, path.find('/'));
            outer.contains(layer) && path.ends_with(".hpp") &&
            !contains(text, "namespace flakfall::" + layer + " {")) {
            FAIL_CHECK(path << " is not in the namespace of " << layer);
        }
    }
}

TEST_CASE("no screen, control or panel of the inspector sees the whole app") {
    std::set<std::string> includers;
    for (const auto& [path, text] : sources()) {
        if (contains(text, R"(#include "app/app.hpp")") || contains(text, "app/game_loop.hpp")) {
            includers.insert(path);
        }
    }
    CHECK(includers == std::set<std::string>{"app/app.cpp", "app/game_loop.cpp",
                                             "app/game_loop.hpp", "app/navigator.cpp",
                                             "cli/play.cpp"});
}

TEST_CASE("only the world and its step lie loose in sim") {
    std::set<std::string> loose;
    for (const auto& entry : std::filesystem::directory_iterator{project_root / "src/sim"}) {
        if (entry.is_regular_file()) {
            loose.insert(entry.path().stem().string());
        }
    }
    CHECK(loose == std::set<std::string>{"commands", "events", "input", "new_game", "state_hash",
                                         "step", "world"});
}
