#include "app/screens/career/codex.hpp"
#include "app/screens/career/gallery_screen.hpp"
#include "app/screens/career/scores_screen.hpp"
#include "app/screens/front/battery_screen.hpp"
#include "app/screens/front/calendar_screen.hpp"
#include "career/deeds.hpp"
#include "career/standing.hpp"
#include "sim/siege/run_log.hpp"
#include "support/career_content.hpp"
#include "support/game_without_window.hpp"

using namespace flakfall;

namespace {

struct WithCareer : GameWithoutWindow {
    WithCareer() {
        app.adopt(career_content());
        app.next.choice.mode = Name{"plain"};
    }

    bool is_locked(std::string_view battery) const {
        return app.profile.standing(*app.ui.content).lock_on_battery(Name{battery}) != nullptr;
    }
    void open_from_title(std::string_view item) {
        app.screens.go_to_title();
        click_on(item);
        if (item == "PLAY") {
            press("Return"); // The mode that is chosen.
        }
    }
    void push_pad(const platform::Control& button, platform::Key key = platform::Key::other) {
        app.handle(platform::PadPressed{0, button, key});
        app.handle(platform::Released{button});
    }
};

} // namespace

TEST_CASE_FIXTURE(WithCareer,
                  "a run that reaches wave 3, even a lost one, unlocks a battery and says so") {
    CHECK(is_locked("mines"));
    CHECK_FALSE(is_locked("flak"));
    app.next.choice.mode = Name{"doomed"};
    app.screens.start_game();
    wait(5);
    CHECK(shows("GAME OVER"));
    CHECK(is_locked("mines"));
    CHECK(storage::Career{folder}.record().waves.empty());

    app.next.choice.mode = Name{"doomed_later"};
    app.screens.start_game();
    wait(5);
    CHECK(shows("GAME OVER"));
    CHECK(shows("NEW BATTERY\nMinelayer"));
    CHECK(storage::Career{folder}.record().goals.contains("first_watch"));
    click_on("BATTERIES");
    press("Return");
    wait(5);
    CHECK_FALSE(shows("NEW BATTERY"));
    CHECK(storage::Career{folder}.record().waves.contains("mines"));
    CHECK(storage::Preferences{folder}.settings().battery == "mines");
}

TEST_CASE_FIXTURE(WithCareer, "a win opens the next alert for its battery alone") {
    open_from_title("PLAY");
    press("Down");
    CHECK(shows("ALERT 0"));
    press("Return");
    wait(8);
    CHECK(shows("NEW ALERT LEVEL\nFlak · Alert 1"));
    CHECK(app.profile.standing(*app.ui.content).highest_open(Name{"flak"}) == 1);
    CHECK(app.profile.standing(*app.ui.content).highest_open(Name{"mines"}) == 0);

    open_from_title("PLAY");
    repeat(3, [&] { push_pad("pad:dpdown", platform::Key::down); });
    CHECK(shows("ALERT 1"));
    push_pad("pad:a", platform::Key::enter);
    wait(8);
    CHECK(app.profile.standing(*app.ui.content).highest_open(Name{"flak"}) == 2);
    CHECK(std::ranges::count(
              app.profile.records.scores.tables().at(app.next.table_of(app.next.choice)), 1,
              &storage::ScoreEntry::alert) == 1);
}

TEST_CASE_FIXTURE(WithCareer, "a locked battery says what opens it, and a setting opens all") {
    open_from_title("PLAY");
    click_on("RAIL GUN");
    CHECK(shows("TO UNLOCK IT: GIANT KILLER"));
    click_on("START");
    CHECK(shows("CHOOSE YOUR BATTERY"));

    app.profile.preferences.change(
        [](storage::Settings& settings) { settings.unlock_everything = true; });
    click_on("10");
    click_on("START");
    const flakfall::Setup setup = suspended().world().setup;
    CHECK(setup.battery == Name{"rail"});
    CHECK(setup.alert == 10);
    CHECK(setup.locked.empty());
}

TEST_CASE_FIXTURE(WithCareer, "locked cards travel in the replay, and the daily game has none") {
    app.screens.start_game();
    CHECK(std::ranges::count(suspended().replay().notes.locked, "prize") == 1);
    app.next.choice.mode = Name{"every_day"};
    CHECK(app.next.setup().locked.empty());
}

TEST_CASE_FIXTURE(WithCareer, "the codex names what was met, and only hints at the rest") {
    World world = new_game(app.ui.content->rules, {Name{"siege"}});
    world.entities.ensure<RunLog>(world.director) = {
        .waves{{.boss = Name{"boss_wheel"}, .cleared = true}, {.boss = Name{"boss_hive"}}},
        .slain{{Name{"missile_fast"}, 17}},
        .met{Name{"missile_fast"}, Name{"boss_wheel"}, Name{"boss_hive"}}};
    app.profile.records.career.add(career::deeds_in(world, {.scored = true}, *app.ui.content));
    CHECK(app.profile.standing(*app.ui.content).record().bosses ==
          storage::CareerRecord::Names{"boss_wheel"});

    open_from_title("CAREER");
    push_pad("pad:rightshoulder");
    CHECK(shows("NOT MET YET\nFROM WAVE 1"));
    click_on("Dart");
    CHECK(shows("Most shot down in one game: 17"));
    press("Tab");
    click_on("Hive");
    CHECK(shows("You have not beaten it yet."));
    CHECK_FALSE(shows("Dreadnought"));

    const ui::GalleryPage cards = app::career_pages(app.profile.standing(*app.ui.content)).at(3);
    const ui::Exhibit& prize = *std::ranges::find(cards.exhibits, "Prize", &ui::Exhibit::title);
    CHECK(prize.passages.at(0).text == "To unlock it: Hold two.");
}

TEST_CASE_FIXTURE(WithCareer, "the arrows alone reach the last goal and every page") {
    app.screens.open_career();
    CHECK_FALSE(shows("The last line"));
    repeat(40, [&] { press("Down"); });
    CHECK(shows("The last line"));
    repeat(2, [&] { press("Right"); });
    CHECK(shows("NOT MET YET"));
}

TEST_CASE_FIXTURE(GameWithoutWindow, "the build is read while paused, and at the end") {
    app.adopt(content_of(R"(
        mode.plain = { victory.wave = 2, upgrades.offers = 1, waves.endless.seconds = 0 }
        [upgrade.sure]
        title = "Sure thing"
        text = "Towns hold out."
        weight = 1000
        percent."prefab.town.health.max" = 110)"));
    app.next.choice.mode = Name{"plain"};
    app.screens.start_game();
    wait(1);
    REQUIRE(shows("SURE THING"));
    press("1");
    app.screens.update(tick_seconds * 1.5);
    press("Escape");
    for (const int seconds : {8, 0}) {
        click_on("YOUR BUILD");
        CHECK(shows("Sure thing"));
        CHECK_MESSAGE(shows("Towns hold out."), text_of(frame().overlay));
        repeat(2, [&] { press("Escape"); });
        wait(seconds);
    }
}

TEST_CASE_FIXTURE(WithCareer, "the calendar plays any past day, and only today adds to a streak") {
    const Date today = date_at(play::seconds_since_1970());
    app.next.choice.mode = Name{"every_day"};
    open_from_title("PLAY");
    press("Down");
    press("Up");
    press("Return");
    wait(5);
    CHECK(app.profile.records.scores.tables().begin()->first.date ==
          write_date(days_later(today, -7)));

    open_from_title("PLAY");
    CHECK(shows("Days in a row: 0"));
    press("Return");
    wait(5);
    open_from_title("PLAY");
    CHECK(shows("Days in a row: 1"));
    CHECK(shows("Your best: wave 1 · 5 points"));
    push_pad("pad:y");
    CHECK(shows("Table 1 of 1"));
}

TEST_CASE_FIXTURE(WithCareer, "after midnight the next daily game is the new day's, and says so") {
    const Date today = date_at(play::seconds_since_1970());
    app.next.choice.mode = Name{"every_day"};
    open_from_title("PLAY");
    press("Return");
    const play::GameChoice todays = app.next.choice;

    // The clock cannot be moved, so yesterday's game is begun and then given today's choice.
    app.next.choice.date = days_later(today, -1);
    app.screens.start_game();
    app.next.choice = todays;
    wait(9);
    CHECK(shows("PLAY TODAY'S GAME"));
    press("R");
    wait(9);
    CHECK(shows("PLAY AGAIN"));
    CHECK(app.profile.records.career.record().days.contains(write_date(today)));
}

TEST_CASE_FIXTURE(GameWithoutWindow, "scores from before the batteries are shown as such") {
    const storage::ScoreTable earlier{"siege", "normal"};
    app.profile.records.scores.add(earlier, {"id", "Old hand", 1234}, {});
    app.screens.go_to_title();
    click_on("SCORES");
    CHECK(shows("Siege · Flak"));
    press("Left");
    CHECK(shows("Earlier Siege"));
    CHECK(shows("Old hand"));
}
