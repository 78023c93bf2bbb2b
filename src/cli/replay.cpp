#include "cli/commands.hpp"
#include "cli/loading.hpp"
#include "content/input_script.hpp"
#include "platform/os/console.hpp"
#include "replay/game_report.hpp"
#include "storage/replay_files.hpp"

#include <fmt/format.h>

namespace flakfall::cli {
namespace {

void print_actions(const Playback& playback, const Input& before) {
    const World& world = playback.world();
    for (std::size_t player = 0; player < most_players; ++player) {
        const PlayerInput& input = world.input.players[player];
        const std::string start = fmt::format("{}{}", world.tick - 1, player > 0 ? " p2" : "");
        if (input.aim() != before.players[player].aim()) {
            platform::print_output(
                fmt::format("{} aim {} {}\n", start, input.aim().x, input.aim().y));
        }
        if (input.best_turret) {
            platform::print_output(fmt::format("{} fire\n", start));
        }
        for (int bit = 0; bit < most_turrets; ++bit) {
            if (((input.turrets >> bit) & 1U) != 0) {
                platform::print_output(fmt::format("{} fire {}\n", start, bit + 1));
            }
        }
        if (input.held != before.players[player].held) {
            platform::print_output(fmt::format("{} {}\n", start, input.held ? "hold" : "release"));
        }
        if (input.special) {
            platform::print_output(fmt::format("{} special\n", start));
        }
        if (const std::string action = script_action(input.pick); !action.empty()) {
            platform::print_output(fmt::format("{} {}\n", start, action));
        }
    }
}

/// Plays to the end, with a bar on the terminal.
void play_with_progress(Playback& playback) {
    constexpr int bar_length = 40;
    for (int shown = 0; !playback.at_end();) {
        playback.advance();
        if (const int done = whole(playback.progress() * bar_length); done > shown) {
            shown = done;
            platform::print_error(fmt::format(
                "\r[{:{}}]", std::string(static_cast<std::size_t>(done), '#'), bar_length));
        }
    }
    platform::print_error("\r\x1b[K");
}

} // namespace

int run_replay(const Options& options) {
    const ReplayOptions& asked = options.replay;
    if (!asked.verify && !asked.script) {
        return run_play(options);
    }
    Problems problems;
    const std::shared_ptr<const Content> content =
        asked.code.empty() ? nullptr : load_headless(trusting_stock_media(options.data), problems);
    if (problems.errors() > 0) {
        return exit_bad_content;
    }
    Playback playback = content ? authors_win(*content, asked.code)
                                : storage::open_replay_file(asked.file, nullptr);
    while (asked.script && !playback.at_end()) {
        const Input before = playback.world().input;
        playback.advance();
        print_actions(playback, before);
    }
    if (!asked.script && platform::errors_go_to_terminal()) {
        play_with_progress(playback);
    }
    storage::verify(playback, asked.file);
    if (asked.verify) {
        platform::print_output(fmt::format("{}\n", report_game(playback.world(), false)));
    }
    return exit_success;
}

} // namespace flakfall::cli
