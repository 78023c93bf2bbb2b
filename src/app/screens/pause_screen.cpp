#include "app/screens/pause_screen.hpp"

#include "app/screens/play_screen.hpp"
#include "app/screens/question_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "sim/components/pixel_looks.hpp"
#include "view/lettering.hpp"

namespace flakfall {
namespace {

/// An item that gives up the game for another screen, once the player confirms it.
template <typename Next>
MenuItem leaving_for(Shell& shell, const std::string& label) {
    return {label, [&shell, label] {
                shell.screens.push(std::make_unique<QuestionScreen>(
                    shell, "END THIS GAME?", "Keep it", label,
                    [&shell] { shell.screens.restart_with<Next>(shell); }));
            }};
}

} // namespace

PauseScreen::PauseScreen(Shell& shell)
    : shell_(shell), menu_(shell, 300,
                           {{"Resume", [&shell] { shell.screens.pop(); }, "ESC"},
                            leaving_for<PlayScreen>(shell, "Start again"),
                            leaving_for<TitleScreen>(shell, "Title screen")}) {
    shell.play(shell.look().sounds.pause);
}

void PauseScreen::handle(const WindowEvent& event) {
    if (is_press(event, Key::escape) || is_press(event, 'p')) {
        shell_.play(shell_.look().sounds.menu_back);
        shell_.screens.pop();
    } else {
        menu_.handle(event);
    }
}

void PauseScreen::draw(Frame& frame, bool on_top) {
    if (!on_top) {
        return;
    }
    const Palette& colors = shell_.look().colors;
    draw_page(frame.overlay, colors, "PAUSED", 210, colors.text);
    menu_.draw(frame.overlay);
    const std::string firing = shell_.mode_has<ThreeButtons>() != nullptr
                                   ? "The mouse buttons, or A, S and D, fire"
                                   : "Click or Space fires   ·   1-9 fire one turret";
    add_shadowed(frame.overlay, colors,
                 Label{firing + "   ·   F3 inspector   ·   F11 fullscreen",
                       {overlay_size.x / 2, 520},
                       {16},
                       colors.muted,
                       Align::centre});
}

} // namespace flakfall
