#include "app/game_loop.hpp"
#include "app/screens/front/title_screen.hpp"
#include "app/screens/play/play_screen.hpp"
#include "app/screens/replays/replay_screen.hpp"
#include "cli/commands.hpp"
#include "cli/loading.hpp"
#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/files/paths.hpp"
#include "platform/media/media_checker.hpp"
#include "platform/os/console.hpp"
#include "platform/os/host.hpp"
#include "platform/window/error_box.hpp"
#include "storage/replay_files.hpp"

#include <fmt/format.h>

#include <future>

namespace flakfall {
namespace {

/// All that lives for as long as the window is open.
struct Session {
    explicit Session(const Options& options)
        : speaker(options.play.mute ? Speaker::Output::none : Speaker::Output::device),
          live(options.data, ModsFolder{user_data_folder()}, std::ref(checker), in_background()) {}

    Speaker speaker;
    MediaChecker checker{speaker};
    LiveContent live;
    std::optional<Window> window;
    std::optional<AppContext> app;
    std::optional<GameLoop> loop;
};

} // namespace

int run_play(const Options& options) try {
    survive_broken_pipes();
    refuse_other_than_replay(options.game.record);
    const auto session = std::make_shared<Session>(options);
    LiveContent& live = session->live;
    std::optional<Window>& window = session->window;
    Preferences preferences{user_settings_folder()};
    preferences.refresh();
    if (options.play.window.fullscreen) {
        preferences.start_in_fullscreen();
    } else if (preferences.settings().fullscreen && !host_abilities().starts_in_fullscreen) {
        preferences.change([](Settings& edited) { edited.fullscreen = false; });
    }

    // Opening the window and loading take about as long, so they go side by side. A fault in the
    // data or the options is told before a missing display is.
    auto loading = std::async(in_background(), [&] {
        std::shared_ptr<const Content> loaded = live.load_first(preferences);
        if (loaded) {
            session->speaker.use(loaded->media);
        }
        return loaded;
    });
    std::exception_ptr no_window;
    try {
        window.emplace(WindowOptions{options.play.window.width, options.play.window.height,
                                     preferences.settings().fullscreen});
    } catch (const PlatformError&) {
        no_window = std::current_exception();
    }
    const std::shared_ptr<const Content> content = loading.get();
    print_error(live.problems().describe());
    if (!content) {
        window.reset();
        show_error_box(live.problems().describe());
        return exit_bad_content;
    }
    const GameOptions& game = options.game;
    const GameChoice choice = choice_from(*content, game);
    std::optional<Playback> playback;
    if (!options.replay.file.empty()) {
        playback = open_replay_file(options.replay.file, content->rules.get());
    }
    if (no_window) {
        std::rethrow_exception(no_window);
    }

    AppContext& app = session->app.emplace(content, window->text_measure(), std::move(preferences),
                                           user_data_folder());
    app.choice = choice;
    app.record = game.record;
    app.exports_folder = downloads_folder().value_or(".");
    app.notices.add_warnings(live.problems(), to_utf8(app.mods.path()));
    if (playback) {
        app.screens.open<ReplayScreen>(app, std::move(*playback));
    } else if (game.mode.empty() && game.mission.empty() && !game.date && game.battery.empty() &&
               game.alert == 0) {
        app.screens.open<TitleScreen>(app);
    } else {
        app.screens.open<PlayScreen>(app);
    }
    session->loop.emplace(*window, session->speaker, live, app);
    run_frames([session] { return session->loop->turn(); },
               [session] { session->loop->handle_events(); });
    return exit_success;
} catch (const std::runtime_error& error) {
    show_error_box(error.what());
    throw;
}

} // namespace flakfall
