#include "app/screens/result_screen.hpp"

#include "app/screens/play_screen.hpp"
#include "app/screens/replay_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "core/clock.hpp"
#include "view/lettering.hpp"

#include <algorithm>

namespace flakfall {
namespace {

constexpr double shown_after = 1.3; // The last city is seen to fall.
constexpr double menu_after = 1.8;  // At the soonest.
constexpr double fanfare_after = 2.4;

bool is_direction(const WindowEvent& event) {
    const Key key = menu_key(event).value_or(KeyPressed{}).key;
    return key == Key::up || key == Key::down || key == Key::left || key == Key::right;
}

} // namespace

ResultScreen::ResultScreen(AppContext& app, const World& world, GameNotes notes, Placing placing,
                           MenuLayout layout)
    : MenuScreen(app, "", layout), world_(world), notes_(std::move(notes)), placing_(placing),
      menu_opens_at_(menu_after) {}

void ResultScreen::go_back() {
    app_.screens.restart_with<TitleScreen>(app_);
}

MenuItem ResultScreen::again_item(std::string label) {
    return {std::move(label), [this] { app_.screens.restart_with<PlayScreen>(app_); }, "R"};
}

MenuItem ResultScreen::replay_item() {
    return {"Watch replay", [this] { ReplayScreen::watch(app_, notes_.id); }};
}

bool ResultScreen::is_idle_key(const WindowEvent& event) const {
    return std::holds_alternative<KeyPressed>(event) &&
           std::ranges::none_of(action_types(), [&](const ActionType& action) {
               return app_.is_action(event, action.name);
           });
}

void ResultScreen::handle(const WindowEvent& event) {
    if (is_press(event, 'r') && (is_menu_open() || is_idle_key(event))) {
        app_.play(app_.look().sounds.menu_select);
        again_item("").choose();
    } else if (is_menu_open() ||
               (age_ >= menu_after && is_press(event, Key::escape) && is_idle_key(event))) {
        MenuScreen::handle(event);
    } else if (press_in(event) && !is_direction(event)) {
        menu_opens_at_ = std::max(menu_opens_at_, age_ + app_.look().feel.results_wait);
    }
}

void ResultScreen::update(double seconds) {
    seconds = std::min(seconds, FixedStepClock::longest_frame_seconds); // A stall is not a lull.
    if (placing_.new_best && world_.outcome != Outcome::won && age_ < fanfare_after &&
        age_ + seconds >= fanfare_after) {
        app_.play(app_.look().sounds.best_score);
    }
    age_ += seconds;
}

void ResultScreen::draw(Frame& frame, bool on_top) {
    if (age_ < shown_after) {
        const auto share = static_cast<float>(age_ / shown_after);
        draw_page(frame.overlay, colors(), "", 0, colors().text, share * share);
    } else if (!is_menu_open()) {
        draw_page(frame.overlay, colors(), "", 0, colors().text);
        draw_body(frame.overlay);
        if (age_ >= menu_after) {
            frame.overlay.add(Label{"Stop firing to go on.",
                                    {overlay_middle, 560},
                                    body_style,
                                    colors().muted,
                                    Align::centre});
        }
    } else {
        MenuScreen::draw(frame, on_top);
    }
}

} // namespace flakfall
