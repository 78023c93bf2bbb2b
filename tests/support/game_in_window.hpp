#pragma once

#include "app/game_loop.hpp"
#include "platform/sdl.hpp"
#include "support/drawing.hpp"
#include "support/loading.hpp"
#include "support/notices.hpp"

namespace flakfall {

/// The whole game in a window that nobody sees, run a frame at a time, with a virtual pad.
struct GameInWindow {
    explicit GameInWindow(std::vector<std::string> sets = {})
        : live({project_root / "assets", {}, std::move(sets)}, mods::ModsFolder{home.path()}, {}) {
        app.next.choice.seed = 1;
        app.profile.exports_folder = home.path();
        app.ui.host.open_folder = [](const std::filesystem::path&) { return true; };
        app.screens.go_to_title();
        wait(0.1);
    }

    static platform::WindowOptions unseen() {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        return {320, 180};
    }

    TempFolder home;
    platform::Window window{unseen()};
    platform::Speaker speaker{platform::Speaker::Output::none};
    mods::LiveContent live;
    app::App app{live.load_first(storage::Preferences{home.path()}), window.text_measure(),
                 storage::Preferences{home.path()}, home.path()};
    app::GameLoop loop{window, speaker, live, app};
    SDL_Joystick* pad = nullptr;

    void wait(double seconds) {
        repeat(static_cast<int>(seconds * 10), [&] { loop.frame(0.1); });
    }

    /// The window starts as small as a phone's, which is quick to draw. This makes it a desktop's.
    void enlarge() {
        SDL_SetWindowSize(shown_window(), 896, 504);
        loop.frame(0);
    }

    static SDL_Window* shown_window() {
        SDL_Window* shown = nullptr;
        for (Uint32 id = 1; shown == nullptr; ++id) {
            shown = SDL_GetWindowFromID(id);
        }
        return shown;
    }

    static void push(SDL_Event event) { SDL_PushEvent(&event); }

    void push_window_event(SDL_WindowEventID what) {
        SDL_Event event{};
        event.window.type = SDL_WINDOWEVENT;
        event.window.event = static_cast<Uint8>(what);
        push(event);
    }

    void plug_in() {
        pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                         SDL_CONTROLLER_AXIS_MAX,
                                                         SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
        REQUIRE(pad != nullptr);
        loop.frame(0);
    }

    void unplug() {
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
        loop.frame(0);
    }

    void tap(SDL_GameControllerButton button) {
        for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(pad, button, static_cast<Uint8>(state));
            loop.frame(0.02);
        }
    }

    void tilt(Vec2 way, double seconds) {
        const auto set = [&](Vec2 to) {
            SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX,
                                       static_cast<Sint16>(to.x * 32767));
            SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY,
                                       static_cast<Sint16>(to.y * 32767));
        };
        set(way);
        wait(seconds);
        set({});
        loop.frame(0);
    }

    Frame frame() {
        Frame result;
        app.screens.draw(result);
        return result;
    }

    bool shows(std::string_view text) {
        const Frame shown = frame();
        return contains(text_of(shown.overlay), text) || contains(text_of(shown.field), text);
    }

    /// Goes through the menu with the pad to an item, which is bold once it is selected, and
    /// presses A.
    void choose(std::string_view text) {
        constexpr float first_row_of_buttons = 520;
        const auto has_bold = [&](auto is_wanted) {
            return std::ranges::any_of(items_of<Label>(frame().overlay), [&](const Label& label) {
                return label.style.bold && label.style.size < 30 && is_wanted(label);
            });
        };
        const auto is_selected = [&] {
            return has_bold([&](const Label& label) { return label.text.starts_with(text); });
        };
        for (int tries = 0; !is_selected(); ++tries) {
            REQUIRE_MESSAGE(tries < 100, std::string{text});
            const bool is_in_a_row = has_bold(
                [](const Label& label) { return label.position.y > first_row_of_buttons; });
            tap(is_in_a_row && tries % 8 != 7 ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT
                                              : SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        }
        tap(SDL_CONTROLLER_BUTTON_A);
    }

    /// Starts the default mode with the usual battery, from the title screen.
    void begin_game() {
        for (const char* item : {"PLAY", "PLAY", "START"}) {
            choose(item);
        }
    }

    /// The suspended run, at its last tick.
    World saved_world() {
        storage::ReplayStore& store = app.profile.records.replays;
        Playback playback =
            store
                .open(storage::ReplayStore::Kind::suspended,
                      store.ids(storage::ReplayStore::Kind::suspended).at(0), app.ui.rules())
                .value();
        playback.run_to_end();
        return playback.world();
    }
};

} // namespace flakfall
