#include "support/busiest_game.hpp"
#include "support/drawing.hpp"
#include "support/film.hpp"
#include "support/flash_analyser.hpp"
#include "support/game_without_window.hpp"

#include <fmt/format.h>

#include <cstdlib>

using namespace flakfall;

namespace {

constexpr double wcag_limit = 0.25;

struct Viewing {
    double flashing = 0; ///< The largest share of a field of view at any moment.
    bool darkened = false;
};

/// With `clock_speed` above 1 the frames seem far apart to the guard, which then lets them through.
Viewing watch(const Content& content, WatchedGame game, int width, int seconds,
              double clock_speed = 1) {
    Film film{content, width, width * 9 / 16};
    FlashAnalyser analyser;
    Viewing viewing;
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
        Frame frame{.seconds = clock_speed * tick / ticks_per_second};
        game.tick();
        game.draw(film.painter, frame);
        frame.overlay.add(Panel{{{}, {10, 10}}});
        film.shoot(frame);
        viewing.darkened = viewing.darkened || platform::pixel_at(*film.canvas, 0, 0).r < 250;
        viewing.flashing = std::max(viewing.flashing, analyser.see(*film.canvas));
    }
    return viewing;
}

/// FLAKFALL_FLASH_WIDTH asks for a closer and longer look, and for the figures.
Viewing watch_stock(const Content& content, WatchedGame game) {
    const char* width = std::getenv("FLAKFALL_FLASH_WIDTH");
    if (width == nullptr) {
        repeat(6 * ticks_per_second, [&] { game.tick(); });
        return watch(content, game, 160, 3);
    }
    const Viewing viewing = watch(content, game, std::stoi(width), 25);
    MESSAGE(fmt::format("wave {}: {:.1f}% of a field", game.world.wave, 100 * viewing.flashing));
    return viewing;
}

} // namespace

TEST_CASE("no mod can flash by WCAG's rule, in white or in red, however small its strobe" *
          doctest::test_suite("slow")) {
    for (const double period : {0.1, 0.27}) {
        for (const char* flash :
             {"glow = { radius = 1500, color = '#ffffff' }",
              "sprite = { image = 'blast', size = [240, 240], layer = 50 }",
              "sprite = { image = 'billow', size = [700, 700], layer = 50, tint = '#a00000' }"}) {
            const auto content = content_of(fmt::format(R"(
mode.sandbox.children.lamp = {{ prefab = "lamp", offset = [640, 250] }}
prefab.lamp.timer = {{ seconds = {}, then = "repeat", spawn = "flash" }}
prefab.flash.timer = {{ seconds = 0.05, then = "remove" }}
prefab.flash.{})",
                                                        period, flash));
            CAPTURE(period);
            CAPTURE(std::string{flash});
            const WatchedGame game{*content, {Name{"sandbox"}}};
            CHECK(watch(*content, game, 128, 2, 100).flashing > wcag_limit);
            CHECK(watch(*content, game, 128, 4).flashing < wcag_limit);
        }
    }
}

TEST_CASE("the stock game at its wildest keeps the rule without being darkened" *
          doctest::test_suite("slow")) {
    const auto check = [](const Content& content, const WatchedGame& game) {
        CAPTURE(game.world.wave);
        const Viewing viewing = watch_stock(content, game);
        CHECK(viewing.flashing < wcag_limit);
        CHECK_FALSE(viewing.darkened);
    };
    const Content& stock = *plain_content();
    check(stock, busiest_game(stock, 19));
    check(stock, {stock, {.mode = Name{"siege"}, .wave = 19}});
    check(stock, {stock, {.mode = Name{"classic"}, .wave = 17}});
    check(stock, busiest_game(stock, 19, 2, Name{"blackout"}));
    check(stock, busiest_game(stock, 19, 3, Name{"gale"}));
    for (const std::string boss :
         {"dreadnought", "wheel", "hive", "mirage", "lance", "serpent", "citadel", "meteor"}) {
        CAPTURE(boss);
        const auto content = content_of(
            fmt::format("mode.siege.waves.20 = {{ boss = 'boss_{}', bosses = [] }}", boss));
        check(*content, busiest_game(*content, 20));
    }
}

TEST_CASE("late endless waves are never darkened" * doctest::test_suite("slow")) {
    const Content& stock = *plain_content();
    for (const int wave : {28, 33}) {
        CAPTURE(wave);
        const Viewing viewing = watch_stock(stock, busiest_game(stock, wave));
        CHECK(viewing.flashing < wcag_limit);
        CHECK_FALSE(viewing.darkened);
    }
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "a victory's fireworks keep the rule" * doctest::test_suite("slow")) {
    app.adopt(content_of("[mode.plain]\nvictory.wave = 1\nwaves.endless.seconds = 0"));
    app.next.choice.mode = Name{"plain"};
    app.screens.start_game();
    for (int tenths = 0; !shows("VICTORY"); ++tenths) {
        REQUIRE(tenths < 200);
        app.screens.update(0.1);
    }
    Film film{*app.ui.content, 320, 180};
    FlashAnalyser analyser;
    double flashing = 0;
    for (int tick = 0; tick < 8 * ticks_per_second; ++tick) {
        app.screens.update(1.0 / ticks_per_second);
        Frame shown = frame();
        shown.seconds = 100.0 * tick; // So far apart that the guard lets every frame through.
        film.shoot(shown);
        flashing = std::max(flashing, analyser.see(*film.canvas));
    }
    CHECK(shows("PLAY AGAIN"));
    CHECK(flashing < wcag_limit / 2);
}

TEST_CASE("with reduced flashing nothing shakes, and far less flashes") {
    const auto content = plain_content();
    WatchedGame game = busiest_game(*content, 20);
    game.look.accessibility.calm = true;
    CHECK(watch_stock(*content, game).flashing < wcag_limit * 0.6);

    EvenLetters letters;
    float shaken = 0;
    repeat(10 * ticks_per_second, [&] {
        Frame frame;
        game.tick();
        game.draw(letters, frame);
        shaken += length(frame.field.offset);
    });
    CHECK(shaken == 0);
}
