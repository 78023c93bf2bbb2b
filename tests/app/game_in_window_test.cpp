#include "app/screens/play/play_screen.hpp"
#include "platform/graphics/renderer_kind.hpp"
#include "sim/actions/players.hpp"
#include "sim/siege/upgrades.hpp"
#include "support/game_in_window.hpp"
using namespace flakfall;

namespace {

SDL_Renderer* find_renderer() {
    return SDL_GetRenderer(GameInWindow::shown_window());
}

} // namespace

TEST_CASE("a whole game, its settings, a name and its replay are played with a pad alone") {
    GameInWindow game{{"mode.siege.turrets=3", "prefab.city.health.max=1",
                       "prefab.blast.blast.radius=900", "mode.siege.waves.1.seconds=1",
                       "mode.siege.waves.2.seconds=1", "mode.siege.waves.break=1",
                       "prefab.missile.gravity.speed=150", "mode.siege.waves.supplies=0"}};
    game.enlarge();
    game.plug_in();
    game.choose("SETTINGS");
    repeat(2, [&] { game.tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER); });
    game.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    game.choose("CONTROLS");
    game.tap(SDL_CONTROLLER_BUTTON_A);
    game.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    repeat(2, [&] { game.tap(SDL_CONTROLLER_BUTTON_B); });
    CHECK(storage::Preferences{game.home.path()}.settings().sensitivity == 110);

    game.begin_game();
    CHECK(game.shows("Aim: Either stick   ·   Fire: RB"));
    game.tilt({0, -0.8F}, 0.1);
    for (int shots = 0; !game.shows("CHOOSE ONE"); ++shots) {
        REQUIRE(shots < 60);
        game.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        game.wait(0.1);
        game.wait(game.shows("CHOOSE ONE") ? 0 : 0.2);
    }
    game.wait(1.1);
    game.tilt({1, 0}, 0.1);
    game.tap(SDL_CONTROLLER_BUTTON_A);
    game.tap(SDL_CONTROLLER_BUTTON_START);
    CHECK(taken_cards(game.saved_world()).size() == 1);
    CHECK(aim_of(game.saved_world(), 0).y < 340);
    game.tap(SDL_CONTROLLER_BUTTON_START);
    for (int seconds = 0; !game.shows("PLAY AGAIN"); ++seconds) {
        REQUIRE(seconds < 300);
        game.tap(SDL_CONTROLLER_BUTTON_Y);
        game.wait(1.5);
    }
    for (const auto button :
         {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A,
          SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_START}) {
        game.tap(button);
    }
    CHECK(storage::Scores{game.home.path()}.tables().begin()->second.at(0).name == "AB");
    game.choose("WATCH REPLAY");
    CHECK(game.shows("TAKE OVER"));
    repeat(2, [&] { game.tap(SDL_CONTROLLER_BUTTON_B); });
    game.choose("QUIT");
    CHECK(game.app.screens.empty());
}

TEST_CASE_FIXTURE(GameInWindow, "a pad that is unplugged pauses the game, and is taken back") {
    enlarge();
    plug_in();
    begin_game();
    unplug();
    CHECK(shows("PAUSED"));
    plug_in();
    tap(SDL_CONTROLLER_BUTTON_A);
    tap(SDL_CONTROLLER_BUTTON_A);
    tap(SDL_CONTROLLER_BUTTON_START);
    CHECK(saved_world().statistics.shots == 1);
}

TEST_CASE_FIXTURE(GameInWindow,
                  "a pad whose buttons are unknown is named, and a known one is not") {
    const auto notices = [&] { return notices_in(app.ui); };
    plug_in();
    CHECK(notices().empty());
    SDL_VirtualJoystickDesc stick{};
    stick.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    stick.nbuttons = 4;
    stick.name = "Odd stick";
    REQUIRE(SDL_JoystickAttachVirtualEx(&stick) >= 0);
    loop.frame(0);
    CHECK(contains(notices(), "“Odd stick” cannot be used as a pad"));
}

TEST_CASE_FIXTURE(GameInWindow, "the screensaver is blocked only while a game is running") {
    CHECK(SDL_IsScreenSaverEnabled());
    app.screens.start_game();
    wait(0.1);
    CHECK_FALSE(SDL_IsScreenSaverEnabled());
    push_window_event(SDL_WINDOWEVENT_MINIMIZED);
    wait(0.1);
    CHECK(SDL_IsScreenSaverEnabled());
    app.handle(platform::KeyPressed{platform::Key::escape});
    wait(0.1);
    CHECK_FALSE(SDL_IsScreenSaverEnabled());
}

TEST_CASE_FIXTURE(GameInWindow, "a minute's stop is not caught up with") {
    app.screens.start_game();
    loop.frame(60);
    app.screens.clear();
    CHECK(saved_world().tick <= 6);
}

TEST_CASE_FIXTURE(
    GameInWindow,
    "losing the focus or being minimised pauses, and the click that returns does nothing") {
    enlarge();
    for (const SDL_WindowEventID leaving :
         {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_MINIMIZED}) {
        app.screens.start_game();
        push_window_event(leaving);
        push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
        SDL_Event click{};
        click.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 196, .y = 112};
        const auto click_and_release = [&] {
            for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
                click.type = type;
                push(click);
            }
            wait(0.2);
        };
        click_and_release();
        CHECK(shows("PAUSED"));
        click_and_release();
        CHECK_FALSE(shows("PAUSED"));
    }
}

TEST_CASE_FIXTURE(
    GameInWindow,
    "a paused game draws nothing until something happens, such as a reset of the renderer") {
    app.next.choice.mode = Name{"classic"};
    app.screens.start_game();
    wait(1);
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    wait(1);
    SDL_Renderer* renderer = find_renderer();
    const auto pixels = [&] {
        std::vector<Uint32> read(std::size_t{320} * 180);
        SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGB888, read.data(), 320 * 4);
        return read;
    };
    const std::vector<Uint32> before = pixels();
    SDL_RenderClear(renderer);
    wait(1);
    CHECK(pixels() != before);
    push({.type = SDL_RENDER_DEVICE_RESET});
    wait(0.1);
    CHECK(pixels() == before);
    SDL_RenderClear(renderer);
    push({.type = SDL_RENDER_TARGETS_RESET});
    wait(0.1);
    CHECK(pixels() == before);
}

TEST_CASE_FIXTURE(GameInWindow,
                  "textures are made again after a lost device, but not lost targets") {
    // Just after a resize, the textures that the window still has are stretched.
    const auto has_textures_after = [&](SDL_EventType reset, int width) {
        push({.type = reset});
        SDL_SetWindowSize(SDL_RenderGetWindow(find_renderer()), width, width * 9 / 16);
        while (window.poll()) {
        }
        Frame one_picture;
        one_picture.overlay.add(Picture{.image = app.ui.look().images.icon, .size = {64, 64}});
        window.present(one_picture);
        return !window.is_sharp();
    };
    has_textures_after(SDL_RENDER_DEVICE_RESET, 320);
    CHECK(has_textures_after(SDL_RENDER_TARGETS_RESET, 400));
    CHECK_FALSE(has_textures_after(SDL_RENDER_DEVICE_RESET, 480));
}

TEST_CASE_FIXTURE(GameInWindow, "vsync is set when its own setting changes, and for no other") {
    const auto has_vsync_after = [&](const std::function<void(storage::Settings&)>& edit) {
        app.profile.preferences.change(edit);
        loop.frame(0);
        return platform::has_vsync(find_renderer());
    };
    CHECK_FALSE(has_vsync_after([](storage::Settings& settings) { settings.vsync = false; }));
    SDL_RenderSetVSync(find_renderer(), 1); // Another call by the game would undo this one.
    CHECK(has_vsync_after([](storage::Settings& settings) { settings.music_volume = 30; }));
    SDL_RenderSetVSync(find_renderer(), 0);
    CHECK(has_vsync_after([](storage::Settings& settings) { settings.vsync = true; }));
}

// tests/window/desktop_test.py runs this one, on a display with a French and then a Russian
// keyboard.
TEST_CASE("the key at W has the layout's label" * doctest::skip()) {
    const platform::Window window{{320, 180}};
    CHECK(text::in_english(platform::label_of("key:W")) == std::string{SDL_getenv("LABEL_OF_W")});
}

TEST_CASE_FIXTURE(GameInWindow, "a screen that comes to rest by itself is drawn at rest") {
    struct Settling final : app::Screen {
        const ui::Boxes& boxes() const override { return none; }
        ui::Boxes none;
        double seconds_left = 1;
        bool drawn_at_rest = false;

        void handle(const platform::WindowEvent& /*event*/) override {}
        void update(double seconds) override { seconds_left -= seconds; }
        void draw(Frame& /*frame*/, bool /*on_top*/) override { drawn_at_rest = stops_time(); }
        bool hides_the_rest() const override { return true; }
        bool stops_time() const override { return seconds_left <= 0; }
    };
    app.screens.open<Settling>();
    wait(2);
    CHECK(dynamic_cast<const Settling&>(app.screens.top()).drawn_at_rest);
}
