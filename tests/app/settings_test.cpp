#include "app/frame_pacer.hpp"
#include "support/game_without_window.hpp"
#include "support/messages.hpp"
using namespace flakfall;

TEST_CASE("one bad setting gets its default, is reported, and the original is kept") {
    for (const std::string bad : {R"("game_speed": 5)", R"("game_speed": "fast")", R"("vsync": 1)",
                                  R"("name": [])", R"("mods_off": [1])", R"("bindings": 3)",
                                  R"("bindings": {"fire": ["key:No such key"]})"}) {
        const TempFolder home;
        const std::string text = R"({"format": 1, "music_volume": 30, )" + bad + "}";
        home.write("settings.json", text);
        storage::Preferences preferences{home.path()};
        CHECK(preferences.settings() == storage::Settings{.music_volume = 30});
        CHECK(contains(preferences.take_messages().at(0), "had wrong values"));
        CHECK(read_whole(home.path() / "settings.json.damaged") == text);
        storage::Preferences again{home.path()};
        CHECK(again.settings().music_volume == 30);
        CHECK(again.take_messages().empty());
    }
}

TEST_CASE("an empty or damaged settings file gives the defaults, and is kept") {
    for (const std::string text : {"", "{\"shake\": ", "\xff\xfe"}) {
        const TempFolder home;
        home.write("settings.json", text);
        storage::Preferences preferences{home.path()};
        CHECK(preferences.settings() == storage::Settings{});
        CHECK(contains(preferences.take_messages().at(0), "was damaged"));
        CHECK(read_whole(home.path() / "settings.json.damaged") == text);
    }
}

TEST_CASE("any settings read back equal, and two copies keep each other's changes") {
    Random random{1};
    for (int round = 0; round < 20; ++round) {
        const TempFolder home;
        storage::Preferences first{home.path()};
        storage::Preferences second{home.path()};
        first.change([&](storage::Settings& settings) {
            for (const Field& field : fields_of<storage::Settings>()) {
                const bool high = random.chance(0.5F);
                field.set(&settings, field.kind == ValueKind::flag
                                         ? Scalar{high}
                                         : Scalar{high ? field.accepts.most : field.accepts.least});
            }
            settings.bindings.bind(
                storage::action_types()[random.below(storage::action_types().size())], "key:Space");
        });
        second.change([](storage::Settings& settings) { settings.name = "Второй"; });
        storage::Settings wanted = first.settings();
        wanted.name = "Второй";
        CHECK(storage::Preferences{home.path()}.settings() == wanted);
    }
}

TEST_CASE_FIXTURE(GameWithoutWindow, "half speed halves the ticks, and has a table of its own") {
    app.profile.preferences.change([](storage::Settings& settings) { settings.game_speed = 50; });
    app.screens.start_game();
    wait(4);
    app.profile.preferences.change([](storage::Settings& settings) { settings.game_speed = 100; });
    wait(1);
    const Playback game = suspended();
    CHECK(std::abs(game.world().tick - 180) <= 1);
    CHECK(storage::table_for(game.replay().notes, app.ui.rules()).assisted);
    CHECK(game.replay().notes.scored);
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "the picture follows the settings at once, while the game is paused") {
    app.screens.start_game();
    press("Escape");
    click_on("SETTINGS");
    click_on("ACCESSIBILITY");
    click_on("Dim the sky");
    press("Right");
    click_on("Standard");
    click_on("DISPLAY");
    click_on("Crosshair size");
    press("Right");
    CHECK(pictures_of(frame().field, "sky_dusk").at(0).tint.red == 204);
    CHECK(app.ui.look().colors.danger != plain_content()->look.colors.danger);
    repeat(2, [&] { press("Escape"); });
    CHECK(pictures_of(frame().overlay, "crosshair").at(0).size.x == 55);
}

TEST_CASE("the frame cap holds at 144 Hz, and when vsync is ignored") {
    const auto frames_a_second = [](int cap, double display_rate, bool vsync) {
        app::FramePacer pacer;
        int frames = 0;
        for (double now = 0; now < 10; ++frames) {
            now = std::max(now + 0.001, pacer.next_frame(now, cap, display_rate, vsync));
        }
        return doctest::Approx(frames / 10.0).epsilon(0.025);
    };
    CHECK(frames_a_second(0, 144, true) == 144);
    CHECK(frames_a_second(0, 60, true) == 60);
    CHECK(frames_a_second(60, 144, true) == 60);
    CHECK(frames_a_second(240, 60, true) == 60);
    CHECK(frames_a_second(240, 60, false) == 240);
}
