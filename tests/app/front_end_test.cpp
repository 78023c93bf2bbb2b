#include "app/controls/rumbler.hpp"
#include "app/screens/front/mode_cards.hpp"
#include "app/screens/results/kill_tally.hpp"
#include "sim/actions/damage.hpp"
#include "sim/components/city.hpp"
#include "sim/siege/run_log.hpp"
#include "sim/siege/upgrades.hpp"
#include "support/game_without_window.hpp"
#include "ui/fireworks.hpp"

#include <fmt/format.h>

using namespace flakfall;

namespace {

/// One rocket falls on the only city, which it destroys.
constexpr std::string_view doomed_town = R"(
    prefab.town.health.max = 1
    prefab.rocket.threat.hint = "Lead it."
    codex.rocket.title = "Old faithful"
    mode.plain.children.doom = { prefab = "rocket", offset = [500, 450] })";

void check_layout(GameWithoutWindow& game) {
    constexpr float skyline = 570;
    for (const Label& label : items_of<Label>(game.frame().overlay)) {
        const float width = game.letters.width(label.text, label.style);
        const float left = label.position.x - width * static_cast<float>(label.align) / 2;
        CHECK_MESSAGE((left >= 0 && left + width <= overlay_size.x), label.text);
        CHECK_MESSAGE((label.position.y < skyline || label.position.y > 661), label.text);
    }
}

} // namespace

TEST_CASE_FIXTURE(GameWithoutWindow, "a new player is led through the first set of missions") {
    app.screens.go_to_title();
    CHECK(shows("START HERE\nLesson 1 of"));
    const Mission& first = app.ui.rules().missions.front();
    repeat(2, [&] { press("Return"); });
    wait(1);
    CHECK(suspended().world().setup.mission == first.name);

    app.profile.records.medals.award(app.ui.spell(first.name), 1);
    app.screens.go_to_title();
    CHECK(shows("NEXT LESSON\nLesson 2 of"));
    app.profile.records.scores.add(storage::ScoreTable{"siege"}, {"id", "Veteran", 5}, {});
    app.screens.go_to_title();
    CHECK(shows("NEXT LESSON"));
    app.profile.records.career.add({.alerts{{"flak", 0}}});
    app.screens.go_to_title();
    CHECK_FALSE(shows("Lesson"));
}

TEST_CASE_FIXTURE(GameWithoutWindow, "Continue prefers a run of waves to later free play") {
    for (const char* mode : {"siege", "sandbox"}) {
        app.next.choice.mode = Name{mode};
        app.screens.start_game();
        wait(1);
    }
    CHECK(suspended().world().setup.mode == Name{"siege"});
}

TEST_CASE_FIXTURE(GameWithoutWindow, "a mode does not inherit a poster, and can do without one") {
    app.adopt(content_of(R"(mode.bare_copy.extends = "siege"
        mode.dressed = { extends = "siege", poster = { title = "My war", rank = -1 } })"));
    const std::vector<app::ModeCard> cards = app::mode_cards(app.profile.standing(*app.ui.content));
    CHECK(cards.front().title == "My war");
    CHECK(cards.front().description.empty());
    const auto bare = std::ranges::find(cards, Name{"bare_copy"}, &app::ModeCard::mode);
    REQUIRE(bare != cards.end());
    CHECK(bare->title == "Bare copy");
    CHECK(bare->picture == app.ui.look().images.mode);
    CHECK(fingerprint_of(*content_of("mode.siege.poster.title = 'Other'")) ==
          fingerprint_of(*plain_content()));
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "a pad chooses the difficulty and the players beside the modes") {
    app.screens.go_to_title();
    click_on("PLAY");
    app.handle(platform::PadPressed{0, "pad:x"});
    app.handle(platform::PadPressed{0, "pad:y"});
    repeat(3, [&] { app.handle(platform::PadPressed{0, "pad:a", platform::Key::enter}); });
    wait(1);
    const Setup setup = suspended().world().setup;
    CHECK(setup.difficulty == Name{"hard"});
    CHECK(setup.players == 2);
}

TEST_CASE_FIXTURE(GameWithoutWindow, "a slider follows the pointer until the button is let go") {
    app.screens.go_to_title();
    click_on("SETTINGS");
    const Vec2 figure = place_of("100%");
    app.handle(platform::PointerPressed{figure - Vec2{188, 0}});
    CHECK(app.profile.settings().music_volume == 50);
    app.handle(platform::PointerMoved{{0, 0}});
    app.handle(platform::Released{"mouse:left"});
    app.handle(platform::PointerMoved{figure - Vec2{100, 0}});
    CHECK(storage::Preferences{folder}.settings().music_volume == 0);
}

TEST_CASE_FIXTURE(GameWithoutWindow, "hints name the device that is being played with") {
    app.screens.start_game();
    app.handle(platform::PointerMoved{{9, 9}});
    wait(1);
    press("Escape");
    CHECK(shows("Left click"));
    CHECK(shows("1 to 6"));
    CHECK_FALSE(shows("Space"));
    for (const auto& [maker, fine_aim] : {std::pair{platform::PadMaker::playstation, "\nL2\n"},
                                          {platform::PadMaker::nintendo, "\nZL\n"},
                                          {platform::PadMaker::xbox, "\nLT\n"}}) {
        app.handle(platform::PadPlugged{0, true, maker});
        app.handle(platform::PadPressed{0, "pad:dpdown", platform::Key::down});
        CHECK(shows(fine_aim));
        CHECK(shows("Cross") == (maker == platform::PadMaker::playstation));
    }
}

TEST_CASE_FIXTURE(GameWithoutWindow, "the first hint tells how this battery is aimed") {
    app.handle(platform::PointerMoved{{9, 9}});
    for (const Battery& battery : app.ui.content->rules->batteries) {
        app.next.choice.battery = battery.name;
        app.screens.start_game();
        wait(1);
        CHECK(shows(app.ui.spell(battery.text)));
        CHECK(shows("Fire: Left click"));
        CHECK_FALSE(shows("Click ahead"));
    }
}

TEST_CASE_FIXTURE(GameWithoutWindow, "without a battery, the first hint says to lead a missile") {
    app.next.choice.mode = Name{"plain"};
    app.screens.start_game();
    press("Up");
    CHECK(shows("Aim ahead of a missile with W A S D or the mouse, and fire with Space"));
    app.handle(platform::PointerMoved{{1, 1}});
    CHECK(shows("Click ahead of a missile"));
    app.handle(platform::PadPressed{0, "pad:dpup", platform::Key::up});
    CHECK(shows("with a stick, and fire with A"));
}

TEST_CASE_FIXTURE(GameWithoutWindow, "Sandbox says how to send a threat, and a pad can do it") {
    app.next.choice.mode = Name{"sandbox"};
    app.screens.start_game();
    wait(1);
    CHECK(shows("Press Tab to send in a threat"));
    app.handle(platform::PadPressed{0, "pad:y"});
    CHECK(shows("It falls in a straight line"));
    app.handle(platform::PadPressed{0, "pad:a", platform::Key::enter});
    wait(1);
    CHECK(suspended().world().entities.count<Threat>() == 1);
}

TEST_CASE_FIXTURE(GameWithoutWindow, "a defeat names the blow, and holds on the moment before it") {
    app.adopt(content_of(doomed_town));
    app.next.choice.mode = Name{"plain"};
    app.screens.start_game();
    for (int ticks = 0; !shows("PLAY AGAIN"); ++ticks) {
        REQUIRE(ticks < 1000);
        app.screens.update(tick_seconds);
    }
    CHECK(shows("OLD FAITHFUL\nIt destroyed your last city, in the middle.\nLead it."));
    CHECK(pictures_of(frame().field, "missile").size() == 1);
    check_layout(*this);
    wait(6);
    CHECK(app.screens.is_still());
    app.handle(platform::PadPressed{0, "pad:y"});
    CHECK(app.screens.top().hides_the_rest());
}

TEST_CASE_FIXTURE(GameWithoutWindow, "a victory pays for each city, and its fireworks end") {
    app.adopt(content_of(
        "[mode.plain]\nvictory = { wave = 1, city_points = 700 }\nwaves.endless.seconds = 0"));
    app.next.choice.mode = Name{"plain"};
    app.screens.start_game();
    for (int seconds = 0; !shows("PLAY AGAIN"); ++seconds) {
        REQUIRE(seconds < 20);
        wait(1);
    }
    CHECK(shows("VICTORY BONUS\n+700"));
    CHECK(app.profile.records.scores.tables().begin()->second.at(0).score == 700);
    CHECK_FALSE(items_of<Stroke>(frame().overlay).empty());
    check_layout(*this);
    wait(static_cast<int>(ui::fireworks_seconds));
    CHECK(items_of<Stroke>(frame().overlay).empty());
    CHECK(app.screens.is_still());
    for (int tenth = 0; tenth < 200; ++tenth) {
        const float age = static_cast<float>(tenth) / 10;
        CHECK(ui::fireworks_burst(age + 1) - ui::fireworks_burst(age) <= 3);
    }
}

TEST_CASE("kills are put down to the guns, to chains, or to the card that brought the weapon") {
    const auto content = content_of(R"(prefab.gift.blast.radius = 5
        prefab.wreck.blast.radius = 5
        prefab.rocket.explosion.prefab = "wreck"
        upgrade.lucky.set."prefab.town.on.luck" = { every = 1, spawn = "gift" })");
    World world = new_game(content->rules, {Name{"plain"}});
    take_card(world, Name{"lucky"});
    world.entities.ensure<RunLog>(world.director).kills = {
        {Name{"burst"}, 2}, {Name{"gift"}, 9}, {Name{"wreck"}, 5}, {Name{"shell"}, 1}};
    std::string told;
    for (const app::Killer& killer : app::killers_in(world, content->look)) {
        told += fmt::format("{} {}; ", killer.title, killer.kills);
    }
    CHECK(told == "Lucky 9; Chain explosions 5; Your turrets 3; ");
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "with 60-letter names no text leaves the screen or lies over the cities") {
    const std::string name(60, 'W');
    app.adopt(content_of(fmt::format(R"(mode.siege.poster.title = "{0}"
        battery.flak.title = "{0}"
        mission.aim_ahead.title = "{0}"
        mission_set.first_steps.title = "{0}"
        difficulty.{0}.rank = 9)",
                                     name)));
    app.profile.records.scores.add(app.next.table(), {"id", name, 5}, {});
    for (const std::vector<std::string>& way : std::vector<std::vector<std::string>>{
             {"Return", "Return", "Return", "Escape", "Down", "Return"},
             {"Return", "Right", "Return", "Return", "Return", "Escape"},
             {"Return", "Right", "Right", "Return"},
             {"Return", "S"},
             {"Up", "Return", "E", "E", "E"},
             {"Up", "Right", "Right", "Return", "E", "E", "E", "E", "Down", "Down", "Return"}}) {
        app.screens.clear();
        for (const std::string& id :
             app.profile.records.replays.ids(storage::ReplayStore::Kind::suspended)) {
            std::filesystem::remove(folder / "runs" / (id + ".replay"));
        }
        app.screens.go_to_title();
        for (const std::string& key : way) {
            press(key);
            check_layout(*this);
        }
    }
}

TEST_CASE(
    "pads rumble with a jolt and hardest for a loss, which a lesser jolt does not cut short") {
    World world = plain_world();
    app::Rumbler rumbler;
    CHECK_FALSE(rumbler.update(world, 0.01F, 1));
    const platform::Rumble jolt = rumbler.update(world, 0.5F, 1).value();
    world.entities.each<City>(
        [&](Entity city, const City&) { deal_damage(world, city, 1000, {}); });
    run(world, 1);
    CHECK(rumbler.update(world, 0, 1).value().heavy > jolt.heavy);
    CHECK_FALSE(rumbler.update(world, 0.5F, 0.01));
}

TEST_CASE_FIXTURE(GameWithoutWindow, "only a pad in use rumbles, and as hard as the setting says") {
    app.feedback.shake_pads({1, 1, 1});
    CHECK_FALSE(app.feedback.rumble);
    app.handle(platform::PadPressed{0, "pad:a"});
    app.profile.preferences.change([](storage::Settings& settings) { settings.rumble = 50; });
    app.feedback.shake_pads({1, 1, 1});
    CHECK(std::exchange(app.feedback.rumble, {}).value().heavy == 0.5F);
    app.profile.preferences.change([](storage::Settings& settings) { settings.rumble = 0; });
    app.feedback.shake_pads({1, 1, 1});
    CHECK_FALSE(app.feedback.rumble);
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "a page rises into place, or with reduced flashing only fades in") {
    for (const bool calm : {false, true}) {
        app.screens.go_to_title();
        Frame shown;
        app.screens.draw_in_motion(shown, calm);
        click_on("SETTINGS");
        shown.clear();
        app.screens.draw_in_motion(shown, calm);
        const Label heading = items_of<Label>(shown.overlay).at(0);
        CHECK(heading.color.alpha < 128);
        CHECK((heading.position == place_of("SETTINGS")) == calm);
        repeat(15, [&] {
            shown.seconds += 1.0 / 60;
            app.screens.draw_in_motion(shown, calm);
        });
        CHECK_FALSE(app.screens.is_in_motion());
        CHECK(app.screens.is_still());
    }
}
