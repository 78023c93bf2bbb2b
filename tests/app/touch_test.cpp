#include "sim/actions/players.hpp"
#include "sim/components/special.hpp"
#include "support/game_without_window.hpp"

using namespace flakfall;

namespace {

/// The game on a phone that lies on its side.
struct GameOnPhone : GameWithoutWindow {
    GameOnPhone() {
        app.ui.window_size = {844, 340};
        app.ui.devices.expect(platform::InputDevice::touch);
    }

    void start(const char* mode, int players = 1) {
        app.next.choice.mode = Name{mode};
        app.next.choice.players = players;
        app.screens.start_game();
        wait(1);
    }

    void land(Vec2 pixel, int finger = 0) { app.handle(platform::FingerPressed{pixel, finger}); }
    void lift(int finger = 0, double seconds = 0) {
        app.handle(platform::FingerLifted{finger, seconds});
    }

    void tap(Vec2 pixel) {
        land(pixel);
        lift();
    }

    /// The pixel in the middle of the widget with this id or these words.
    Vec2 middle_of(const std::string& id) {
        frame();
        const ui::Boxes& boxes = app.screens.top().boxes();
        const auto found = std::ranges::find_if(boxes, [&](const ui::Box& box) {
            return box.widget->does.id == id || box.widget->text.value_or(ui::Text{}).words == id;
        });
        REQUIRE_MESSAGE((found != boxes.end()), id);
        return found->rect.centre() * ui::small_pixels_a_unit;
    }

    Vec2 pixel_of(const World& world, Vec2 point) const {
        return view::field_viewport(world, app.ui.window_size).to_pixels(point);
    }
};

constexpr Vec2 in_the_sky{350, 120};
constexpr Vec2 in_the_margin{20, 320};

} // namespace

TEST_CASE_FIXTURE(GameOnPhone, "a finger fires as it lands, at the spot where it lands") {
    start("sandbox");
    land(in_the_sky);
    app.screens.update(0.02);
    const Playback game = suspended();
    CHECK(game.world().statistics.shots == 1);
    CHECK(distance(pixel_of(game.world(), aim_of(game.world(), 0)), in_the_sky) < 0.5F);
}

TEST_CASE_FIXTURE(GameOnPhone, "a held finger goes on firing, and aims as it is dragged") {
    start("sandbox");
    land(in_the_sky);
    const Vec2 further = in_the_sky + Vec2{150, -40};
    app.handle(platform::FingerMoved{further});
    wait(2);
    const Playback game = suspended();
    CHECK(game.world().statistics.shots > 2);
    CHECK(distance(pixel_of(game.world(), aim_of(game.world(), 0)), further) < 0.5F);
}

TEST_CASE_FIXTURE(GameOnPhone, "a thumb in the margin does nothing, and a second finger fires") {
    start("sandbox");
    land(in_the_margin, 1);
    wait(1);
    tap(in_the_sky);
    app.handle(platform::FingerMoved{in_the_margin + Vec2{5, 0}, 1});
    wait(1);
    const Playback game = suspended();
    CHECK(game.world().statistics.shots == 1);
    CHECK(distance(pixel_of(game.world(), aim_of(game.world(), 0)), in_the_sky) < 0.5F);
}

TEST_CASE_FIXTURE(GameOnPhone, "the aim can be above the finger") {
    app.profile.preferences.change(
        [](storage::Settings& settings) { settings.aim_above_finger = true; });
    start("sandbox");
    tap({350, 250});
    wait(1);
    const Playback game = suspended();
    const Vec2 aim = pixel_of(game.world(), aim_of(game.world(), 0));
    CHECK(aim.x == doctest::Approx(350).epsilon(0.01));
    CHECK(aim.y < 250 - ui::least_target_pixels);
}

TEST_CASE_FIXTURE(GameOnPhone, "two players each tap in their own half") {
    start("siege", 2);
    land({250, 100}, 0);
    land({600, 150}, 1);
    wait(1);
    const Playback game = suspended();
    CHECK(distance(pixel_of(game.world(), aim_of(game.world(), 0)), {250, 100}) < 0.5F);
    CHECK(distance(pixel_of(game.world(), aim_of(game.world(), 1)), {600, 150}) < 0.5F);
}

TEST_CASE_FIXTURE(GameOnPhone, "the special's button works while another finger is down") {
    app.adopt(content_of("mode.siege.special.starts_charged = true"));
    start("siege");
    land(in_the_sky, 1);
    tap(middle_of("special 1"));
    wait(1);
    CHECK(suspended().world().mode_part<Special>()->charge_of(0) < 0.5F);
}

TEST_CASE_FIXTURE(GameOnPhone, "every mode speaks of taps, and has a pause button in the margin") {
    for (const char* mode : {"siege", "classic", "sandbox"}) {
        CAPTURE(mode);
        start(mode);
        CHECK_FALSE(
            contains(lower_case(text_of(frame().overlay) + text_of(frame().field)), "click"));
        const Vec2 button = middle_of("pause");
        CHECK(button.x > 844 - 100);
        tap(button);
        CHECK(shows("RESUME"));
    }
}

TEST_CASE_FIXTURE(GameOnPhone, "an upright phone's game waits until the phone is turned") {
    app.ui.window_size = {390, 664};
    start("siege");
    CHECK(shows("Turn your phone"));
    app.ui.window_size = {844, 340};
    wait(1);
    CHECK_FALSE(shows("Turn your phone"));
    CHECK(suspended().world().tick <= ticks_per_second + 1);
}

TEST_CASE_FIXTURE(GameOnPhone, "a swipe scrolls a list, and presses nothing on the way") {
    app.screens.go_to_title();
    app.screens.open_settings();
    wait(1);
    tap(middle_of("AIMING"));
    const std::string settings = app.profile.preferences.text();
    const std::string before = text_of(frame().overlay);
    land({150, 220});
    app.handle(platform::FingerMoved{{150, 100}});
    lift();
    CHECK(text_of(frame().overlay) != before);
    CHECK(app.profile.preferences.text() == settings);
}

TEST_CASE_FIXTURE(GameOnPhone,
                  "a swipe that begins on a slider scrolls, and a slide along it sets it") {
    app.screens.go_to_title();
    app.screens.open_settings();
    wait(1);
    tap(middle_of("ACCESSIBILITY"));
    const Vec2 slider{680, middle_of("Dim the sky").y + 8};
    land(slider);
    app.handle(platform::FingerMoved{slider + Vec2{3, -60}});
    app.handle(platform::FingerMoved{slider});
    lift();
    CHECK(app.profile.settings().background_dimming == 0);
    land(slider);
    app.handle(platform::FingerMoved{slider + Vec2{90, 5}});
    lift();
    CHECK(app.profile.settings().background_dimming > 0);
}

TEST_CASE_FIXTURE(GameOnPhone, "with no finger down, the special waits for a tap in the sky") {
    app.adopt(content_of("mode.siege.special.starts_charged = true"));
    start("siege");
    tap(middle_of("special 1"));
    wait(1);
    CHECK(shows("Now tap"));
    tap(in_the_sky);
    wait(1);
    const Playback game = suspended();
    CHECK(game.world().mode_part<Special>()->charge_of(0) < 0.5F);
    CHECK(distance(pixel_of(game.world(), aim_of(game.world(), 0)), in_the_sky) < 0.5F);
}
