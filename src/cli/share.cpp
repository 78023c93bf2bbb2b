#include "cli/commands.hpp"
#include "cli/loading.hpp"
#include "core/utf8.hpp"
#include "missions/sharing/shared_mission.hpp"
#include "mods/mod_loader.hpp"
#include "platform/files/paths.hpp"
#include "platform/os/console.hpp"
#include "sim/siege/medals.hpp"
#include "storage/replay_files.hpp"

#include <fmt/format.h>

#include <memory>
#include <string>

namespace flakfall::cli {

int run_share(const Options& options) {
    const std::string file = to_utf8(options.replay.file);
    Playback playback = storage::open_replay_file(options.replay.file, nullptr);
    storage::verify(playback, options.replay.file);
    const GameNotes& notes = playback.replay().notes;
    if (medal_of(playback.world()) == 0) {
        throw missions::ShareError(fmt::format(
            "{} {}. Give the replay of a mission that was won.", file,
            notes.mission.empty() ? "is not the replay of a mission" : "does not win its mission"));
    }
    const DataSources sources = trusting_stock_media(options.data);
    Problems problems;
    std::shared_ptr<const Content> content = load_headless(sources, problems);
    if (!content) {
        return exit_bad_content;
    }
    const auto has_mission = [&] {
        return content && find_named(content->rules->missions, Name{notes.mission}) != nullptr;
    };
    if (!has_mission()) {
        // The editor keeps its missions in the player's mods folder.
        content = mods::load_with_mods(sources, mods::ModsFolder{platform::user_data_folder()},
                                       storage::Preferences{platform::user_settings_folder()}, {})
                      .content;
    }
    if (!has_mission()) {
        throw missions::ShareError(fmt::format(
            "{} plays the mission \"{}\", which is not loaded. Give its mod with --mod.", file,
            excerpt(notes.mission)));
    }
    try {
        platform::print_output(
            missions::make_code(
                *content, Name{notes.mission},
                missions::attempt_in(playback.replay(), playback.world().mode().field)) +
            '\n');
    } catch (const missions::ShareError& error) {
        throw missions::ShareError(fmt::format(
            "{} cannot be shared with the data that is loaded now. {}", file, error.what()));
    }
    return exit_success;
}

} // namespace flakfall::cli
