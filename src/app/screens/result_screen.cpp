#include "app/screens/result_screen.hpp"

#include "app/screens/play_screen.hpp"
#include "app/screens/replay_screen.hpp"
#include "app/screens/title_screen.hpp"

namespace flakfall {
namespace {

// The last city is seen to fall, and the player's last shots do not land on the menu.
constexpr double shown_after = 1.3;
constexpr double fanfare_after = 2.4;

} // namespace

ResultScreen::ResultScreen(AppContext& app, const World& world, GameNotes notes, Placing placing,
                           MenuLayout layout)
    : MenuScreen(app, "", layout), world_(world), notes_(std::move(notes)), placing_(placing) {}

void ResultScreen::go_back() {
    app_.screens.restart_with<TitleScreen>(app_);
}

MenuItem ResultScreen::again_item(std::string label) {
    return {std::move(label), [this] { app_.screens.restart_with<PlayScreen>(app_); }, "R"};
}

MenuItem ResultScreen::replay_item() {
    return {"Watch replay", [this] { ReplayScreen::watch(app_, notes_.id); }};
}

void ResultScreen::handle(const WindowEvent& event) {
    const auto* key = std::get_if<KeyPressed>(&event);
    if (is_press(event, 'r')) {
        app_.play(app_.look().sounds.menu_select);
        again_item("").choose();
    } else if (age_ >= shown_after || (key != nullptr && key->key == Key::escape)) {
        MenuScreen::handle(event);
    }
}

void ResultScreen::update(double seconds) {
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
    } else {
        MenuScreen::draw(frame, on_top);
    }
}

} // namespace flakfall
