#pragma once

#include "app/app.hpp"
#include "platform/input/event_translation.hpp"
#include "support/drawing.hpp"
#include "support/loading.hpp"
#include "support/notices.hpp"

namespace flakfall {

/// The event of a key, by the name that it has on a US keyboard.
inline platform::KeyPressed key_event(const std::string& name) {
    SDL_Event event{};
    event.key.type = SDL_KEYDOWN;
    event.key.keysym.scancode = SDL_GetScancodeFromName(name.c_str());
    event.key.keysym.sym = SDL_GetKeyFromName(name.c_str());
    return std::get<platform::KeyPressed>(platform::translate(event, {1, 1}).value());
}

/// The game's screens without a window.
struct GameWithoutWindow {
    explicit GameWithoutWindow(const std::filesystem::path& shared_home = {})
        : folder(shared_home.empty() ? home.path() : shared_home) {
        app.next.choice.seed = 1;
        app.profile.exports_folder = home.path();
        app.ui.host.open_folder = [](const std::filesystem::path&) { return true; };
    }

    TempFolder home;
    std::filesystem::path folder;
    EvenLetters letters;
    app::App app{plain_content(), letters, storage::Preferences{folder}, folder};

    void press(const std::string& key) {
        app.handle(key_event(key));
        app.handle(platform::Released{"key:" + key});
    }

    void click_at(Vec2 pixel, platform::Button button = platform::Button::left) {
        app.handle(platform::PointerPressed{pixel, button});
        app.handle(platform::Released{platform::control_of(button)});
    }

    /// Closes every screen, and returns the game that this suspended, played to its last tick.
    Playback suspended() {
        app.screens.clear();
        Playback playback =
            app.profile.records.replays
                .open(storage::ReplayStore::Kind::suspended,
                      app.profile.records.replays.run_to_continue().value(), app.ui.rules())
                .value();
        playback.run_to_end();
        REQUIRE_FALSE(playback.differs_at());
        return playback;
    }

    void wait(int seconds) {
        repeat(seconds * 10, [&] { app.screens.update(0.1); });
    }

    Frame frame() {
        Frame result;
        app.screens.draw(result);
        return result;
    }

    /// The position of the last label with that text, preferring one on a target.
    Vec2 place_of(std::string_view text) {
        std::vector<Label> labels = items_of<Label>(frame().overlay);
        std::erase_if(labels, [&](const Label& label) { return label.text != text; });
        REQUIRE_MESSAGE(!labels.empty(), std::string{text});
        std::stable_partition(labels.begin(), labels.end(), [&](const Label& label) {
            return !ui::target_at(app.screens.top().boxes(), label.position);
        });
        return labels.back().position;
    }

    void click_on(std::string_view text, Vec2 offset = {}) { click_at(place_of(text) + offset); }

    bool shows(std::string_view text) {
        const Frame shown = frame();
        return contains(text_of(shown.overlay), text) || contains(text_of(shown.field), text);
    }
};

} // namespace flakfall
