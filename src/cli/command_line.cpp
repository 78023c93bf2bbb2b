#include "cli/command_line.hpp"

#include "cli/commands.hpp"
#include "core/utf8.hpp"
#include "missions/sharing/share_code.hpp"
#include "mods/native_file_queries.hpp"
#include "mods/schema.hpp"
#include "platform/os/asset_folders.hpp"
#include "platform/os/console.hpp"
#include "platform/window/error_box.hpp"
#include "sim/components/target.hpp"
#include "sim/siege/battery.hpp"
#include "sim/world.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <sstream>

namespace flakfall::cli {
namespace {

constexpr const char* examples = R"(flakfall COMMAND --help lists a command's options.

Examples:
  flakfall                                   open the title screen
  flakfall --mode classic --fullscreen       go straight into a game
  flakfall --players 2 --mode siege          defend together
  flakfall --set prefab.missile.gravity.speed=120
  flakfall new-mod faster                    start a mod
  flakfall sim --bot expert --record a.replay
  flakfall replay a.replay --verify)";

constexpr int smallest_window = 64;
constexpr int largest_window = 16'384;

/// CLI11 would read 010 as octal and let -1 wrap round, so whole numbers are parsed here.
template <typename Whole>
Whole parse_whole(const std::string& option, std::string_view text, Whole least, Whole most) {
    Whole value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most) {
        throw CLI::ValidationError(
            option, fmt::format("\"{}\" is not a whole number from {} to {}", text, least, most));
    }
    return value;
}

template <typename Whole, typename Target>
void add_whole(CLI::App& app, const std::string& name, Target& target, Whole least,
               const std::string& help, Whole most = std::numeric_limits<Whole>::max()) {
    const auto take = [&target, name, least, most](const std::string& text) {
        target = parse_whole(name, text, least, most);
    };
    app.add_option_function<std::string>(name, take, help)->type_name("N");
}

CLI::Option* add_path(CLI::App& app, const std::string& name, std::filesystem::path& target,
                      const std::string& help) {
    return app.add_option_function<std::string>(
        name, [&target](const std::string& text) { target = to_path(text); }, help);
}

void add_data_options(CLI::App& app, DataSources& data) {
    add_path(app, "--assets", data.assets, "Use this folder instead of the stock assets")
        ->type_name("DIR");
    const auto take_mods = [&data](const std::vector<std::string>& paths) {
        std::ranges::transform(paths, std::back_inserter(data.mods), to_path);
    };
    app.add_option_function<std::vector<std::string>>(
           "--mod", take_mods, "Add a mod: a folder, a zip, or one .toml file")
        ->type_name("PATH")
        ->allow_extra_args(false);
    app.add_option("--set", data.sets, "Change one value, as in prefab.missile.gravity.speed=120")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
}

void add_game_options(CLI::App& app, Options& options) {
    add_data_options(app, options.data);
    app.add_option(
           "--mode", options.game.mode,
           "The mode to play: siege, daily, classic, classic_tournament, sandbox or a mod's")
        ->type_name("NAME");
    add_whole<std::uint64_t>(app, "--seed", options.game.seed, 0,
                             "The random seed; the same seed gives the same attack");
    app.add_option("--difficulty", options.game.difficulty,
                   "The difficulty: easy, normal, hard or a mod's")
        ->type_name("NAME");
    app.add_option("--battery", options.game.battery,
                   "The battery: flak, mines, rail, arc, swarm, beam or a mod's")
        ->type_name("NAME");
    app.add_option("--second-battery", options.game.second_battery,
                   "With --players 2: the second player's battery, if it is another")
        ->type_name("NAME");
    add_whole<int>(app, "--alert", options.game.alert, 0,
                   "The alert level, 0 to 10; each adds a rule", highest_alert);
    app.add_option("--place", options.game.place, "Start in this place; the game is not scored")
        ->type_name("NAME");
    add_whole<int>(app, "--wave", options.game.wave, 1,
                   "Start at this wave; the game is not scored", last_starting_wave);
    add_whole<int>(app, "--players", options.game.players, 1,
                   "1 or 2 players; two play side by side, or take turns in Classic", most_players);
    app.add_option("--bot", options.game.bot, "Let a bot play, such as novice, regular or expert")
        ->type_name("NAME");
    CLI::Option* mission =
        app.add_option("--mission", options.game.mission, "Play a mission, from its briefing")
            ->type_name("NAME");
    const auto take_date = [&options](const std::string& text) {
        options.game.date = parse_date(text);
        if (!options.game.date) {
            throw CLI::ValidationError(
                "--date", fmt::format("\"{}\" is not a date such as 2027-01-31", text));
        }
    };
    app.add_option_function<std::string>("--date", take_date, "Play the daily game of this date")
        ->type_name("YYYY-MM-DD")
        ->excludes(mission);
    add_path(app, "--record", options.game.record, "Save the game's replay in this file")
        ->type_name("FILE");
}

void add_language_option(CLI::App& app, Options& options) {
    app.add_option("--language", options.language,
                   "Show this language for this run only, such as en or a mod's")
        ->type_name("CODE");
}

void add_window_options(CLI::App& app, Options& options) {
    platform::WindowOptions& window = options.play.window;
    const auto take_size = [&window](const std::string& text) {
        const std::size_t by = text.find_first_of("xX");
        if (by == std::string::npos) {
            throw CLI::ValidationError("--size", "expected a width and a height, as in 1280x720");
        }
        window.width = parse_whole("--size", text.substr(0, by), smallest_window, largest_window);
        window.height = parse_whole("--size", text.substr(by + 1), smallest_window, largest_window);
    };
    app.add_option_function<std::string>("--size", take_size, "The window's size")
        ->type_name("WxH");
    app.add_flag("--fullscreen", window.fullscreen, "Start in fullscreen");
    app.add_flag("--mute", options.play.mute, "Play no sound");
    add_language_option(app, options);
}

/// A code that was pasted without quotes may come as several words.
std::string joined(const std::vector<std::string>& words) {
    return fmt::format("{}", fmt::join(words, " "));
}

void add_play_options(CLI::App& app, Options& options) {
    const auto take_code = [&options](const std::vector<std::string>& words) {
        if (!missions::has_code(joined(words))) {
            throw CLI::ValidationError(
                "CODE", fmt::format("\"{}\" is not a share code, which begins with flakfall1:",
                                    excerpt(joined(words))));
        }
        options.play.code = joined(words);
    };
    app.add_option_function<std::vector<std::string>>("CODE", take_code,
                                                      "Open the mission of this share code or link")
        ->type_name("");
    add_game_options(app, options);
    add_window_options(app, options);
}

void add_replay_options(CLI::App& app, Options& options) {
    const auto take_file = [&options](const std::string& text) {
        if (missions::has_code(text)) {
            options.replay.code = text;
        } else {
            options.replay.file = to_path(text);
        }
    };
    app.add_option_function<std::string>("FILE", take_file,
                                         "A recorded game, or a share code for its author's win")
        ->type_name("")
        ->required();
    CLI::Option* verify = app.add_flag("--verify", options.replay.verify,
                                       "Check the replay without a window, and print its result");
    app.add_flag("--script", options.replay.script,
                 "Print the replay's input as a script for sim --input")
        ->excludes(verify);
    add_data_options(app, options.data);
    add_window_options(app, options);
}

void add_share_options(CLI::App& app, Options& options) {
    add_path(app, "FILE", options.replay.file, "The replay of a mission that was won")
        ->type_name("")
        ->required();
    add_data_options(app, options.data);
}

void add_sim_options(CLI::App& app, Options& options) {
    add_game_options(app, options);
    SimOptions& sim = options.sim;
    add_whole<std::int64_t>(app, "--ticks", sim.ticks, 0,
                            "Stop after N ticks, at 60 a second (default: an hour)");
    add_whole<int>(app, "--games", sim.games, 1, "Play N games, with consecutive seeds");
    add_path(app, "--input", sim.input, "Play this script of aims, shots and spawns")
        ->type_name("FILE");
    app.add_flag("--report", sim.report, "Add the cards, the kills and each wave to the result");
    app.add_flag("--trace", sim.trace, "Print each event as a line of JSON, before the result");
    app.add_flag("--dump", sim.dump, "Add every entity to the result");
    add_path(app, "--screenshot", sim.screenshot, "Save a picture of the last tick")
        ->type_name("FILE.png");
    add_language_option(app, options);
}

void add_check_options(CLI::App& app, Options& options) {
    add_data_options(app, options.data);
}

void add_config_options(CLI::App& app, Options& options) {
    add_data_options(app, options.data);
    app.add_option("KEY", options.config.key,
                   "The key to print, as in prefab.missile.gravity.speed");
    app.add_flag("--origin", options.config.origin, "Say which file and line gave each value");
}

void add_language_options(CLI::App& app, Options& options) {
    app.add_option("CODE", options.language, "The language's code, such as de or pt-BR")
        ->required();
    add_data_options(app, options.data);
}

void add_new_mod_options(CLI::App& app, Options& options) {
    app.add_option("NAME", options.mod_name, "The name of the mod's folder")->required();
}

void add_pack_options(CLI::App& app, Options& options) {
    add_path(app, "MOD", options.pack.mod,
             "The mod's folder or file, or its name in your mods folder")
        ->type_name("")
        ->required();
    add_path(app, "-o,--output", options.pack.output, "The zip to write (default: MOD.zip, here)")
        ->type_name("FILE.zip");
    add_data_options(app, options.data);
}

void add_profile_options(CLI::App& app, Options& options) {
    add_path(app, "FILE", options.profile_file, "A profile, such as mine.flakfall")
        ->type_name("")
        ->required();
}

int run_schema(const Options& /*options*/) {
    platform::print_output(mods::data_schema());
    return exit_success;
}

struct Subcommand {
    const char* name;
    const char* help;
    void (*add_options)(CLI::App&, Options&);
    int (*run)(const Options&);
};

constexpr std::array subcommands{
    Subcommand{"play", "Open the game in a window (the default)", add_play_options, run_play},
    Subcommand{"sim", "Play without a window, and print each game's result as JSON",
               add_sim_options, run_sim},
    Subcommand{"check", "Load everything, and report every problem", add_check_options, run_check},
    Subcommand{"config", "Print the merged data, or one value, as JSON", add_config_options,
               run_config},
    Subcommand{"new-mod", "Start a mod in your mods folder", add_new_mod_options, run_new_mod},
    Subcommand{"pack", "Check a mod, and zip it for sharing", add_pack_options, run_pack},
    Subcommand{"language", "Print every phrase, as a file to translate", add_language_options,
               run_language},
    Subcommand{"schema", "Print a JSON Schema of the data, for editors", [](CLI::App&, Options&) {},
               run_schema},
    Subcommand{"replay", "Watch or verify a recorded game", add_replay_options, run_replay},
    Subcommand{"share", "Print the share code of a mission that a replay won", add_share_options,
               run_share},
    Subcommand{"export", "Write your career, scores, runs, settings and mods as one file",
               add_profile_options, run_export},
    Subcommand{"import", "Add an exported profile to yours", add_profile_options, run_import},
};

/// The arguments in the reverse order that CLI11 expects, with `play` added if no command is named.
std::vector<std::string> for_parser(std::vector<std::string> arguments) {
    const std::string first =
        arguments.empty() || missions::has_code(arguments.front()) ? "-" : arguments.front();
    Words commands;
    for (const Subcommand& subcommand : subcommands) {
        commands.emplace_back(subcommand.name);
    }
    if (!first.starts_with('-') && std::ranges::find(commands, first) == commands.end()) {
        throw UsageError(
            fmt::format("there is no command \"{}\". {}", first, suggest(first, commands)));
    }
    std::ranges::reverse(arguments);
    if (first.starts_with('-') && first != "-h" && first != "--help" && first != "--version") {
        arguments.emplace_back(subcommands.front().name);
    }
    return arguments;
}

int parse_and_run(std::vector<std::string> arguments) {
    Options options;
    options.data.assets = platform::stock_assets_folder();
    options.data.interface_assets = options.data.assets / "interface";
    options.data.queries = mods::native_file_queries;
    CLI::App app{"Flakfall, a missile-defence arcade game.", "flakfall"};
    app.set_version_flag("--version", "Flakfall " FLAKFALL_VERSION);
    app.require_subcommand(1);
    // Otherwise a path that begins with / would be read as an option.
    app.allow_windows_style_options(false);
    for (const Subcommand& subcommand : subcommands) {
        subcommand.add_options(*app.add_subcommand(subcommand.name, subcommand.help), options);
    }
    app.footer(examples);
    try {
        app.parse(for_parser(std::move(arguments)));
    } catch (const CLI::ParseError& error) {
        std::ostringstream text;
        if (app.exit(error, text, text) == 0) {
            platform::print_output(text.str());
            return exit_success;
        }
        platform::print_error(text.str());
        platform::show_error_box(text.str());
        return exit_bad_usage;
    } catch (const UsageError& error) {
        platform::show_error_box(error.what());
        throw;
    }
    options.data.has_own_assets = options.data.assets != platform::stock_assets_folder();
    const std::string chosen = app.get_subcommands().front()->get_name();
    options.data.with_languages =
        chosen == "play" || chosen == "check" || !options.language.empty();
    return std::ranges::find(subcommands, chosen, &Subcommand::name)->run(options);
}

} // namespace

int run_command_line(int argc, const char* const* argv) {
    platform::connect_standard_streams();
    try {
        return parse_and_run(platform::program_arguments(argc, argv));
    } catch (const std::runtime_error& error) {
        platform::print_error(fmt::format("flakfall: {}\n", error.what()));
        return dynamic_cast<const UsageError*>(&error) != nullptr ? exit_bad_usage
                                                                  : exit_bad_content;
    }
}

} // namespace flakfall::cli
