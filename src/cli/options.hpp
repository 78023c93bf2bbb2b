#pragma once

#include "content/content.hpp"
#include "core/date.hpp"
#include "platform/window/window.hpp"

namespace flakfall::cli {

constexpr int exit_success = 0;
constexpr int exit_bad_content = 1;
constexpr int exit_bad_usage = 2;

/// A mistake on the command line. The message has the cause and the fix.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct GameOptions {
    std::string mode;       ///< Empty for the assets' default.
    std::string difficulty; ///< Empty for the assets' default.
    std::optional<std::uint64_t> seed;
    std::optional<int> wave;
    int players = 1;
    std::string bot;
    std::string mission;
    std::string battery;
    std::string second_battery;
    int alert = 0;
    std::string place;
    std::optional<Date> date;
    std::filesystem::path record;
};

struct PlayOptions {
    platform::WindowOptions window;
    bool mute = false;
    std::string code; ///< A share code to open, or a link with one.
};

struct SimOptions {
    std::int64_t ticks = 216'000; ///< An hour of play.
    int games = 1;
    std::filesystem::path input;
    bool dump = false;
    bool report = false;
    bool trace = false;
    std::filesystem::path screenshot;
};

struct ConfigOptions {
    std::string key; ///< Empty for the whole tree.
    bool origin = false;
};

struct ReplayOptions {
    std::filesystem::path file;
    std::string code; ///< A share code, in place of the file.
    bool verify = false;
    bool script = false;
};

struct PackOptions {
    std::filesystem::path mod;
    std::filesystem::path output; ///< Empty for the mod's name, in the working folder.
};

/// What the command line asks for.
struct Options {
    DataSources data;
    GameOptions game;
    PlayOptions play;
    SimOptions sim;
    ConfigOptions config;
    ReplayOptions replay;
    PackOptions pack;
    std::string language; ///< A language's code; empty if none is given.
    std::string mod_name;
    std::filesystem::path profile_file;
};

} // namespace flakfall::cli
