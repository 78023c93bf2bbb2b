#include "app/game_loop.hpp"
#include "cli/commands.hpp"
#include "cli/loading.hpp"
#include "core/utf8.hpp"
#include "missions/sharing/shared_mission.hpp"
#include "platform/error.hpp"
#include "platform/files/paths.hpp"
#include "platform/media/media_checker.hpp"
#include "platform/os/console.hpp"
#include "platform/os/host.hpp"
#include "platform/os/locale.hpp"
#include "platform/window/error_box.hpp"
#include "storage/replay_files.hpp"

#include <fmt/format.h>

#include <future>

namespace flakfall::cli {
namespace {

/// The objects that live for as long as the window is open.
struct Session {
    explicit Session(const Options& options)
        : speaker(options.play.mute ? platform::Speaker::Output::none
                                    : platform::Speaker::Output::device),
          live(options.data, mods::ModsFolder{platform::user_data_folder()}, std::ref(checker),
               platform::in_background()) {}

    platform::Speaker speaker;
    platform::MediaChecker checker{speaker};
    mods::LiveContent live;
    std::optional<platform::Window> window;
    std::optional<app::App> app;
    std::optional<app::GameLoop> loop;
};

} // namespace

int run_play(const Options& options) try {
    platform::survive_broken_pipes();
    storage::refuse_other_than_replay(options.game.record);
    const auto session = std::make_shared<Session>(options);
    mods::LiveContent& live = session->live;
    std::optional<platform::Window>& window = session->window;
    storage::Preferences preferences{platform::user_settings_folder()};
    if (options.play.window.fullscreen) {
        preferences.start_in_fullscreen();
    } else if (preferences.settings().fullscreen &&
               !platform::host_abilities().starts_in_fullscreen) {
        preferences.change([](storage::Settings& edited) { edited.fullscreen = false; });
    }

    // Opening the window and loading take about equally long, so they run in parallel. An error in
    // the data or the options is reported ahead of a missing display.
    auto loading = std::async(platform::in_background(), [&] {
        std::shared_ptr<const Content> loaded = live.load_first(preferences);
        if (loaded) {
            session->speaker.use(loaded->media);
        }
        return loaded;
    });
    std::exception_ptr no_window;
    try {
        window.emplace(platform::WindowOptions{options.play.window.width,
                                               options.play.window.height,
                                               preferences.settings().fullscreen});
    } catch (const platform::PlatformError&) {
        no_window = std::current_exception();
    }
    const std::shared_ptr<const Content> content = loading.get();
    platform::print_error(live.problems().describe());
    if (!content) {
        window.reset();
        platform::show_error_box(live.problems().describe());
        return exit_bad_content;
    }
    const GameOptions& game = options.game;
    const play::GameChoice choice = choice_from(*content, game);
    if (!options.language.empty()) {
        preferences.start_in_language(language_from(*content, options.language)->code);
    } else if (preferences.settings().language.empty()) {
        preferences.start_in_language(content->first_language_of(platform::preferred_languages()));
    }
    std::optional<Playback> playback;
    if (!options.replay.file.empty()) {
        playback = storage::open_replay_file(options.replay.file, content->rules.get());
    } else if (!options.replay.code.empty()) {
        playback = authors_win(*content, options.replay.code);
    } else if (!options.play.code.empty()) {
        missions::open_code(*content, options.play.code); // A bad code ends the command.
    }
    if (no_window) {
        std::rethrow_exception(no_window);
    }

    app::App& app = session->app.emplace(content, window->text_measure(), std::move(preferences),
                                         platform::user_data_folder());
    app.next.choice = choice;
    app.next.record = game.record;
    app.profile.exports_folder = platform::downloads_folder().value_or(".");
    app.ui.notices.add_warnings(live.problems(), to_utf8(app.profile.mods.path()));
    if (playback) {
        app.screens.watch(std::move(*playback));
    } else if (!options.play.code.empty()) {
        app.screens.go_to_title();
        app.screens.open_code(options.play.code);
    } else if (choice.mission && !choice.bot) {
        app.screens.go_to_title();
        app.screens.open_briefing(choice.mission);
    } else if (game.mode.empty() && game.mission.empty() && !game.date && game.battery.empty() &&
               game.alert == 0 && game.place.empty()) {
        if (const Name last{app.profile.settings().difficulty};
            game.difficulty.empty() && find_named(app.ui.rules().difficulties, last) != nullptr) {
            app.next.choice.difficulty = last;
        }
        app.screens.go_to_title();
    } else {
        app.screens.start_game();
    }
    session->loop.emplace(*window, session->speaker, live, app);
    platform::run_frames([session] { return session->loop->turn(); },
                         [session] { session->loop->handle_events(); });
    return exit_success;
} catch (const std::runtime_error& error) {
    platform::show_error_box(error.what());
    throw;
}

} // namespace flakfall::cli
