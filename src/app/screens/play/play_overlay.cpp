#include "app/screens/play/play_overlay.hpp"

#include "app/controls/actions.hpp"
#include "app/controls/touch_buttons.hpp"
#include "sim/components/special.hpp"
#include "sim/components/three_buttons.hpp"
#include "ui/widgets/buttons.hpp"

#include <fmt/format.h>

#include <string_view>
#include <utility>

namespace flakfall::app {

PlayOverlay::PlayOverlay(ui::UiContext& ui, const storage::Settings& settings, play::Match& match,
                         ui::Action pause, PlayControls& controls)
    : ui_(ui), settings_(settings), match_(match), pause_(std::move(pause)), controls_(controls) {
    interface_.focus_needs_pointing = true;
}

/// The pointer cannot leave the window, so a mouse needs a way to pause: the right button if that
/// is free, and otherwise a button in the corner. Three silos leave it neither.
bool PlayOverlay::right_click_pauses() const {
    const World& world = match_.world();
    return world.mode_part<ThreeButtons>() == nullptr &&
           !settings_.bindings.is_used_in_play(platform::control_of(platform::Button::right),
                                               world.mode_part<Special>() == nullptr ? "special"
                                                                                     : "");
}

ui::Widget PlayOverlay::buttons() {
    if (ui_.uses_fingers()) {
        return touch_buttons(ui_, match_.world(), pause_, controls_);
    }
    if (match_.world().mode_part<ThreeButtons>() != nullptr || right_click_pauses() ||
        ui_.devices.last_used() != platform::InputDevice::mouse) {
        return {};
    }
    return ui::pause_in_corner(pause_);
}

ui::Widget PlayOverlay::describe() {
    if (needs_turning(ui_)) {
        return turn_request(ui_, pause_);
    }
    const auto pick = [this](Pick which) { match_.input().pick(which); };
    ui::Widget board = match_.has_bot() ? offers_.describe(ui_, match_.world())
                                        : offers_.describe(ui_, match_.world(), pick);
    if (!board.children.empty() && interface_.has_ignored_a_press()) {
        board.children.front().add(ui::line(ui_.translator()("Stop firing to choose."_t),
                                            {18, true}, ui_.look().colors.warning, Align::centre)
                                       .shadowed());
    }
    // On a phone the board is swiped, and the buttons stay.
    return ui::stack(ui_.is_small() ? ui::stack(std::move(board)).pans() : std::move(board),
                     buttons());
}

void PlayOverlay::notice_choice() {
    if (!std::exchange(is_choosing_, match_.world().is_choosing()) && is_choosing_) {
        interface_.wait_for_calm();
    }
}

void PlayOverlay::update(double seconds) {
    interface_.update(seconds);
    notice_choice();
}

/// The number keys pick, and the controls that aim and fire also work the board.
bool PlayOverlay::handle_bound_control(const platform::WindowEvent& event) {
    const auto does = [&](std::string_view action) {
        return is_action(settings_, event, action) ||
               is_action(settings_, event, fmt::format("second_{}", action));
    };
    const platform::KeyPressed key = ui::menu_key(event).value_or(platform::KeyPressed{});
    if (key.character >= '1' && key.character <= '9' && !key.repeat) {
        const PlayState& state = match_.world().play_state();
        const Pick::Kind kind = state.offers_attacks   ? Pick::Kind::attack
                                : state.offers.empty() ? Pick::Kind::travel
                                                       : Pick::Kind::take;
        interface_.press(OfferBoard::id_of({kind, key.character - '0'}));
    } else if (is_action(settings_, event, "decline")) {
        const bool is_attack = match_.world().play_state().offers_attacks;
        interface_.press(OfferBoard::id_of(is_attack ? Pick::attack(1) : Pick::decline()));
    } else if (ui::is_menu_control(event)) {
        return false;
    } else if (does("fire")) {
        interface_.confirm();
    } else if (const ui::Nudge way{does("aim_right") - does("aim_left"),
                                   does("aim_down") - does("aim_up")}) {
        interface_.move(way);
        return true;
    } else {
        return false;
    }
    interface_.count_press(event);
    return true;
}

bool PlayOverlay::handle(const platform::WindowEvent& event) {
    notice_choice();
    const auto* click = std::get_if<platform::PointerPressed>(&event);
    if (click != nullptr && click->button == platform::Button::right && right_click_pauses()) {
        pause_();
        return true;
    }
    return (is_choosing_ && handle_bound_control(event)) || interface_.handle(event);
}

} // namespace flakfall::app
