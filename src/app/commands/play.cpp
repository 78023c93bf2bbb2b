#include "app/commands/commands.hpp"
#include "app/commands/loading.hpp"
#include "app/game_loop.hpp"
#include "app/screens/play_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "platform/media_checker.hpp"
#include "platform/paths.hpp"

#include <fmt/format.h>

namespace flakfall {

int run_play(const Options& options) {
    Speaker speaker{options.play.mute ? Speaker::Output::none : Speaker::Output::device};
    MediaChecker checker{speaker};
    Preferences preferences{user_settings_folder()};
    const ModsFolder mods{user_data_folder()};
    LiveContent live{options.data, mods, std::ref(checker)};
    const std::shared_ptr<const Content> content = live.load_first(preferences);
    fmt::print(stderr, "{}", live.problems().describe());
    if (!content) {
        return exit_bad_content;
    }
    const Choice setup = choice_from(*content, options.game);
    const BotSkill* bot = nullptr;
    Window window{options.play.window};
    Shell shell{.content = content,
                .measure = window.text_measure(),
                .scores = BestScores{user_data_folder()},
                .preferences = std::move(preferences),
                .mods = mods,
                .mode = setup.mode,
                .difficulty = setup.difficulty,
                .wave = options.game.wave,
                .players = setup.players,
                .bot = bot != nullptr ? bot->name : Name{},
                .seed = options.game.seed};
    shell.notices.add_warnings(live.problems());
    if (options.game.mode.empty()) {
        shell.screens.push(std::make_unique<TitleScreen>(shell));
    } else {
        shell.screens.push(std::make_unique<PlayScreen>(shell));
    }
    run_game_loop(window, speaker, live, shell);
    return exit_success;
}

} // namespace flakfall
