#include "app/controls/actions.hpp"
#include "app/screens/settings/bindings_screen.hpp"
#include "platform/input/key_names.hpp"
#include "support/game_without_window.hpp"

#include <nlohmann/json.hpp>

#include <string>

using namespace flakfall;

namespace {

platform::WindowEvent key_at(SDL_Scancode place, SDL_Keycode meaning) {
    SDL_Event event{};
    event.key.type = SDL_KEYDOWN;
    event.key.keysym.scancode = place;
    event.key.keysym.sym = meaning;
    return platform::translate(event, {1, 1}).value();
}

struct Rebinding : GameWithoutWindow {
    Rebinding() { app.screens.open<app::BindingsScreen>(app.ui, app.screens, app.profile); }

    /// Gives what the player is told.
    std::string bind(std::string_view action, const platform::WindowEvent& press) {
        click_on(action);
        app.ui.notices = {};
        app.handle(press);
        return notices_in(app.ui);
    }
};

/// Settings of format 1 as the game wrote them, with other controls for some actions.
storage::Bindings read_format_1(const nlohmann::json& changed) {
    auto document =
        nlohmann::json::parse(read_whole(project_root / "tests/fixtures/stored/3/settings.json"));
    document["bindings"].update(changed);
    const TempFolder home;
    home.write("settings.json", document.dump());
    storage::Preferences preferences{home.path()};
    CHECK(preferences.take_messages().empty());
    preferences.change([](storage::Settings& settings) { settings.shake = 0; });
    CHECK(storage::Preferences{home.path()}.settings() == preferences.settings());
    return preferences.settings().bindings;
}

} // namespace

TEST_CASE_FIXTURE(Rebinding, "Esc is wherever the layout has put it") {
    const platform::WindowEvent escape = key_at(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE);
    bind("Fire", escape);
    CHECK(app.profile.settings().bindings == storage::Bindings{});
    app.screens.start_game();
    app.handle(key_at(SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK));
    CHECK_FALSE(shows("PAUSED"));
    app.handle(escape);
    CHECK(shows("PAUSED"));
}

TEST_CASE_FIXTURE(Rebinding, "a key that SDL has no name for is bound, saved and read back") {
    const platform::WindowEvent less = key_at(SDL_SCANCODE_NONUSBACKSLASH, SDLK_LESS);
    bind("Fire", less);
    CHECK(app::is_action(app.profile.settings(), less, "fire"));
    CHECK_FALSE(app::is_action(app.profile.settings(),
                               key_at(SDL_SCANCODE_INTERNATIONAL1, SDLK_UNKNOWN), "fire"));
    CHECK(storage::Preferences{folder}.settings().bindings.does("key:Key 100", "fire"));
}

TEST_CASE("every key can be bound, and those that SDL names keep those names") {
    for (int number = SDL_SCANCODE_A; number < SDL_NUM_SCANCODES; ++number) {
        const auto place = static_cast<SDL_Scancode>(number);
        const platform::Control control =
            std::get<platform::KeyPressed>(key_at(place, SDLK_UNKNOWN)).control;
        const std::string name = SDL_GetScancodeName(place);
        CHECK(platform::is_control(control));
        CHECK((name.empty() || control == "key:" + name));
    }
    for (const char* control : {"key:", "key:Key 0", "key:Key 4", "key:Key 9999", "key:space"}) {
        CHECK_FALSE(platform::is_control(control));
    }
}

TEST_CASE_FIXTURE(Rebinding, "the player is told which action lost a key, and what it has now") {
    CHECK(bind("Fire", key_event("W")) == "W was taken from “Aim up”, which now has Space.\n");
    CHECK(bind("Fire", key_event("P")) == "P was taken from “Pause”, which now has no key.\n");
    CHECK(bind("Fire", key_event("X")).empty());
}

TEST_CASE("no default key is a modifier, so that no two of them make a shortcut of the system") {
    for (const storage::ActionType& action : storage::action_types()) {
        for (const platform::Control& control : action.usual) {
            const SDL_Scancode place = platform::place_of_key(control);
            CHECK_MESSAGE((place < SDL_SCANCODE_LCTRL || place > SDL_SCANCODE_RGUI), control);
        }
    }
}

TEST_CASE("the default keys of settings format 1 become today's") {
    CHECK(read_format_1(nlohmann::json::object()) == storage::Bindings{});
    CHECK(read_format_1({{"precise", {"key:Left Shift", "pad:leftstick"}}}).controls("precise") ==
          std::vector<platform::Control>{"key:Q", "pad:leftstick"});
}

TEST_CASE("right Ctrl goes from settings format 1 where an exchange of keys has left it") {
    const auto expect_left = [](const char* changed, const char* action,
                                const platform::Control& left) {
        CHECK(read_format_1(nlohmann::json::parse(changed)).controls(action) == std::vector{left});
    };
    expect_left(R"({"second_fire": ["key:Right Ctrl", "key:/"], "second_special": ["key:Return"]})",
                "second_fire", "key:/");
    expect_left(R"({"second_fire": ["key:/"], "second_special": ["key:Return", "key:Right Ctrl"]})",
                "second_special", "key:Return");
}

TEST_CASE("the keys that a player chose in settings format 1 stay") {
    for (const char* text :
         {R"({"second_fire": ["key:Right Ctrl"]})", R"({"precise": ["key:Left Ctrl"]})",
          R"({"precise": ["key:Right Shift"], "second_precise": ["key:Left Shift"]})",
          R"({"precise": ["key:Left Shift", "key:Z"]})",
          R"({"special": ["key:Q"], "precise": ["key:Left Shift"]})",
          R"({"fire": ["key:Left Ctrl", "key:Right Ctrl"], "second_fire": ["key:Return"]})"}) {
        CAPTURE(std::string{text});
        const auto chosen = nlohmann::json::parse(text);
        const storage::Bindings bindings = read_format_1(chosen);
        for (const auto& [action, controls] : chosen.items()) {
            CHECK(bindings.controls(action) == controls.get<std::vector<platform::Control>>());
        }
    }
}

TEST_CASE(
    "the sample of settings format 2 opens whole, and keeps the Shift that was chosen again") {
    const TempFolder home;
    std::filesystem::copy(project_root / "tests/fixtures/stored/4/settings.json", home.path());
    storage::Preferences preferences{home.path()};
    CHECK(preferences.take_messages().empty());
    storage::Settings wanted{.music_volume = 90};
    wanted.bindings.set("precise", {"pad:lefttrigger", "key:Left Shift"});
    CHECK(preferences.settings() == wanted);
    preferences.change([](storage::Settings& settings) { settings.shake = 0; });
    CHECK(storage::Preferences{home.path()}.settings().bindings == wanted.bindings);
}
