#include "support/game_without_window.hpp"
#include "support/layout_faults.hpp"

using namespace flakfall;

namespace {

struct DoubleClicking : GameWithoutWindow {
    void double_click_at(Vec2 pixel) {
        click_at(pixel);
        app.screens.update(0.1);
        frame();
        app.handle(platform::PointerPressed{pixel, platform::Button::left, true});
        app.handle(platform::Released{"mouse:left"});
        app.screens.update(0.1);
    }
};

/// A game whose waves are over at once, with scrap for many rerolls.
struct BetweenWaves : DoubleClicking {
    BetweenWaves() {
        app.adopt(content_of(R"([mode.plain]
            upgrades = { offers = 3, reroll = 1 }
            tally.city_scrap = 50
            waves.break = 2
            waves.endless.seconds = 0)"));
        app.next.choice.mode = Name{"plain"};
        app.screens.start_game();
    }

    static constexpr Vec2 on_a_card{330, 170}; // Resume is here too, while the game is paused.
};

} // namespace

TEST_CASE_FIXTURE(BetweenWaves, "steady fire through the end of a wave takes no card") {
    const std::vector<std::function<void()>> shots{[&] { click_at(on_a_card); },
                                                   [&] { press("Space"); }, [&] { press("1"); }};
    for (const auto& shoot : shots) {
        for (const int tenths_between : {1, 3, 8}) {
            app.screens.start_game();
            repeat(80 / tenths_between, [&] {
                shoot();
                repeat(tenths_between, [&] { app.screens.update(0.1); });
            });
            CHECK(shows("CHOOSE ONE"));
            CHECK(shows("Stop firing to choose."));
            wait(1);
            shoot();
            app.screens.update(0.1);
            CHECK_FALSE(shows("CHOOSE ONE"));
        }
    }
}

TEST_CASE_FIXTURE(BetweenWaves, "a double click pays for one reroll") {
    wait(5);
    const Vec2 reroll = place_of("Reroll");
    const std::int64_t before = suspended().world().statistics.scrap;
    app.screens.start_game();
    wait(5);
    double_click_at(reroll);
    CHECK(suspended().world().statistics.scrap == before - 1);
}

TEST_CASE_FIXTURE(BetweenWaves, "a double press of Resume does not take the card beneath it") {
    wait(5);
    press("Escape");
    double_click_at(on_a_card);
    wait(1);
    CHECK(shows("CHOOSE ONE"));
    press("Escape");
    repeat(2, [&] {
        press("Return");
        app.screens.update(0.1);
    });
    CHECK(shows("CHOOSE ONE"));
}

TEST_CASE_FIXTURE(BetweenWaves,
                  "the arrows reach all that a pointer can while cards are on offer") {
    wait(5);
    press("1");
    wait(5);
    std::set<std::string> reached;
    Random random{1};
    repeat(200, [&] {
        press(std::array{"Up", "Down", "Left", "Right"}[random.below(4)]);
        std::string picture;
        for (const Panel& panel : items_of<Panel>(frame().overlay)) {
            picture += std::to_string(panel.rect.size.x); // A lit item has a wider edge.
        }
        reached.insert(picture);
    });
    CHECK(reached.size() == ui::focus_stops(app.screens.top().boxes()).size());
    CHECK(reached.size() > 5);
}

TEST_CASE_FIXTURE(DoubleClicking, "a double click on a row of Controls binds nothing") {
    app.screens.open_settings();
    click_on("CONTROLS");
    double_click_at(place_of("Special"));
    CHECK(shows("Press the key or button"));
    CHECK(app.profile.settings().bindings == storage::Bindings{});
}

TEST_CASE_FIXTURE(DoubleClicking, "Fullscreen cannot take a control that the menus need") {
    app.screens.open_settings();
    click_on("CONTROLS");
    while (!shows("Fullscreen")) {
        app.handle(platform::WheelTurned{-1});
    }
    click_on("Fullscreen");
    click_at({1, 1});
    press("Return");
    CHECK(app.profile.settings().bindings == storage::Bindings{});
    press("Escape");

    // Settings from the released game may have such a binding.
    app.profile.preferences.change(
        [](storage::Settings& settings) { settings.bindings.set("fullscreen", {"mouse:left"}); });
    click_on("BACK");
    CHECK(shows("SETTINGS"));
    CHECK_FALSE(app.profile.settings().fullscreen);
}

TEST_CASE_FIXTURE(BetweenWaves,
                  "a notice is at most two lines, covers no target, and can be dismissed") {
    std::string long_text;
    repeat(400, [&] { long_text += "word "; });
    const auto draw_notices = [&] {
        frame();
        DrawList list;
        app.notices.draw(list, app.screens.top().boxes());
        return items_of<Label>(list);
    };
    const std::vector<std::function<void()>> openings{[&] { wait(5); }, [&] { press("Escape"); },
                                                      [&] { app.screens.go_to_title(); },
                                                      [&] { app.screens.open_career(); },
                                                      [&] {
                                                          app.screens.start_game();
                                                          press("F3");
                                                      }};
    for (const auto& open : openings) {
        open();
        app.handle(platform::PointerMoved{{1, 1}});
        app.ui.notices.add_news(text::verbatim(long_text));
        CHECK(draw_notices().size() == 2);
        const auto close = std::ranges::find_if(
            app.notices.boxes(), [](const ui::Box& box) { return box.widget->is_target(); });
        const Rect notice = app.notices.boxes().at(close->parent.value()).rect;
        for (const ui::Box& box : app.screens.top().boxes()) {
            CHECK_FALSE((box.widget->is_target() && !box.is_hidden && box.rect.overlaps(notice)));
        }
        click_at(close->rect.centre());
        CHECK(draw_notices().empty());
    }
    app.ui.notices.add_news(text::verbatim("Hello"));
    draw_notices();
    press("Backspace");
    CHECK(draw_notices().empty());
}
