#include "app/screens/bindings_screen.hpp"
#include "support/game_without_window.hpp"

#include <string>

using namespace flakfall;

namespace {

WindowEvent key_at(SDL_Scancode place, SDL_Keycode meaning) {
    SDL_Event event{};
    event.key.type = SDL_KEYDOWN;
    event.key.keysym.scancode = place;
    event.key.keysym.sym = meaning;
    return translate(event, {1, 1}).value();
}

struct Rebinding : GameWithoutWindow {
    Rebinding() { app.screens.open<BindingsScreen>(app); }

    /// Gives what the player is told.
    std::string bind(std::string_view action, const WindowEvent& press) {
        click_on(action);
        app.notices = {};
        app.handle(press);
        DrawList list;
        app.notices.draw(list, app.look().colors, app.measure);
        return text_of(list);
    }
};

} // namespace

TEST_CASE_FIXTURE(Rebinding, "Esc is wherever the layout has put it") {
    const WindowEvent escape = key_at(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE);
    bind("Fire", escape);
    CHECK(app.settings().bindings == Bindings{});
    app.screens.restart_with<PlayScreen>(app);
    app.handle(key_at(SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK));
    CHECK_FALSE(shows("PAUSED"));
    app.handle(escape);
    CHECK(shows("PAUSED"));
}

TEST_CASE_FIXTURE(Rebinding, "a key that SDL has no name for is bound, saved and read back") {
    const WindowEvent less = key_at(SDL_SCANCODE_NONUSBACKSLASH, SDLK_LESS);
    bind("Fire", less);
    CHECK(app.is_action(less, "fire"));
    CHECK_FALSE(app.is_action(key_at(SDL_SCANCODE_INTERNATIONAL1, SDLK_UNKNOWN), "fire"));
    CHECK(Preferences{folder}.settings().bindings.does("key:Key 100", "fire"));
}

TEST_CASE("every key can be bound, and those that SDL names keep those names") {
    for (int number = SDL_SCANCODE_A; number < SDL_NUM_SCANCODES; ++number) {
        const auto place = static_cast<SDL_Scancode>(number);
        const Control control = std::get<KeyPressed>(key_at(place, SDLK_UNKNOWN)).control;
        const std::string name = SDL_GetScancodeName(place);
        CHECK(is_control(control));
        CHECK((name.empty() || control == "key:" + name));
    }
    for (const char* control : {"key:", "key:Key 0", "key:Key 4", "key:Key 9999", "key:space"}) {
        CHECK_FALSE(is_control(control));
    }
}

TEST_CASE_FIXTURE(Rebinding, "the player is told which action lost a key, and what it has now") {
    CHECK(bind("Fire", key_event("W")) == "W was taken from “Aim up”, which now has Space.\n");
    CHECK(bind("Fire", key_event("P")) == "P was taken from “Pause”, which now has no key.\n");
    CHECK(bind("Fire", key_event("X")).empty());
}
