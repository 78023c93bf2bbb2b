#include "app/screens/pause_screen.hpp"

#include "app/controls/hints.hpp"
#include "app/screens/play_screen.hpp"
#include "app/screens/question_screen.hpp"
#include "app/screens/settings_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/objective.hpp"
#include "view/lettering.hpp"
#include "view/siege/mission_words.hpp"

namespace flakfall {
namespace {

/// An item that gives up the game for another screen, once the player confirms it.
template <typename Next>
MenuItem leaving_for(AppContext& app, const std::string& label, bool asks,
                     const std::function<void()>& give_up) {
    const auto leave = [&app, give_up] {
        give_up();
        app.screens.restart_with<Next>(app);
    };
    if (!asks) {
        return {label, leave};
    }
    return {label, [&app, label, leave] {
                app.screens.open<QuestionScreen>(app, "END THIS GAME?", "Keep it", label, leave);
            }};
}

void save_and_leave(AppContext& app, const std::function<bool()>& save) {
    const auto leave = [&app] { app.screens.restart_with<TitleScreen>(app); };
    if (save()) {
        leave();
    } else {
        app.screens.open<QuestionScreen>(app, "THE GAME WAS NOT SAVED", "Stay",
                                         "Leave without saving", leave);
    }
}

} // namespace

PauseScreen::PauseScreen(AppContext& app, const Match& match, const std::function<bool()>& save,
                         const std::function<void()>& give_up)
    : MenuScreen(app, "PAUSED", {212}, 80), match_(match), build_(app, match.world()) {
    const bool asks = mission_of(match.world()) == nullptr; // A mission is too short for that.
    std::vector<MenuItem> column{back_item("Resume"),
                                 {"Settings", [&app] { app.screens.open<SettingsScreen>(app); }},
                                 {.label = "Save and leave",
                                  .choose = [&app, save] { save_and_leave(app, save); },
                                  .help = "Continue, on the title screen, brings you back here."},
                                 leaving_for<PlayScreen>(app, "Start again", asks, give_up),
                                 leaving_for<TitleScreen>(app, "End the game", asks, give_up)};
    if (!build_.is_empty()) {
        column.insert(column.begin() + 1, build_.item());
    }
    menu_.replace(std::move(column));
    app.play(app.look().sounds.pause);
}

void PauseScreen::handle(const WindowEvent& event) {
    const std::optional<KeyPressed> key = menu_key(event);
    const bool is_for_menu = key ? key->key != Key::other && key->key != Key::character : true;
    MenuScreen::handle(app_.is_action(event, "pause") && !is_for_menu
                           ? WindowEvent{KeyPressed{Key::escape}}
                           : event);
}

void PauseScreen::draw_body(DrawList& list) {
    const World& world = match_.world();
    const ControlsHint hint = controls_hint(app_, world);
    std::vector<std::string> lines{hint.first, hint.second};
    for (const Twist* twist : twists_of(*world.rules, world.setup.mode, world.setup.seed)) {
        lines.push_back(describe_twist(*twist, world.rules->names));
    }
    if (const Mission* mission = mission_of(world)) {
        lines.push_back(describe_objective(*mission, world.rules->names));
    }
    build_.draw(list, 142);
    float y = 492;
    for (const std::string& line : lines) {
        add_shadowed(list, colors(),
                     {line,
                      {overlay_middle, y += 24},
                      fitted({16}, line, 1200, app_.measure),
                      colors().muted,
                      Align::centre});
    }
}

} // namespace flakfall
