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
    Problems problems;
    const std::shared_ptr<const Content> content =
        load_content(options.data, std::ref(checker), problems);
    fmt::print(stderr, "{}", problems.describe());
    if (!content) {
        return exit_bad_content;
    }
    const Name mode = chosen_mode(*content, options.game);
    const BotSkill* bot = chosen_bot(*content, options.game);

    Window window{options.play.window};
    Shell shell{.content = content,
                .measure = window.text_measure(),
                .scores = BestScores{user_data_folder()},
                .mode = mode,
                .bot = bot != nullptr ? bot->name : Name{},
                .seed = options.game.seed};
    if (options.game.mode.empty()) {
        shell.screens.push(std::make_unique<TitleScreen>(shell));
    } else {
        shell.screens.push(std::make_unique<PlayScreen>(shell));
    }
    run_game_loop(window, speaker, shell);
    return exit_success;
}

} // namespace flakfall
