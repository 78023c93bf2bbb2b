#include "mods/live_content.hpp"
#include "sim/components/gravity.hpp"
#include "support/game_without_window.hpp"

#include <fmt/format.h>

#include <set>
#include <thread>

using namespace flakfall;

namespace {

struct Tinkering {
    TempFolder home;
    storage::Preferences preferences{home.path()};
    mods::LiveContent live{{project_root / "assets"}, mods::ModsFolder{home.path()}, {}};

    /// The missile's speed in what half a second of frames loads: 0 if nothing, -1 for errors.
    float speed_after_a_moment() {
        float speed = 0;
        repeat(30, [&] {
            if (const auto reload = live.poll(1.0 / 60, preferences)) {
                speed = reload->content ? part_of<Gravity>(*reload->content, "missile").speed : -1;
            }
        });
        return speed;
    }
};

} // namespace

TEST_CASE_FIXTURE(Tinkering,
                  "adding, saving by rename, breaking, mending and switching off are all seen") {
    const float stock = part_of<Gravity>(*live.load_first(preferences), "missile").speed;
    CHECK(speed_after_a_moment() == 0);
    const auto file = home.write("mods/mine/mod.toml", "prefab.missile.gravity.speed = 7");
    CHECK(speed_after_a_moment() == 7);
    std::filesystem::rename(home.write("mods/mine/.saving", "prefab.missile.gravity.speed = 88"),
                            file);
    CHECK(speed_after_a_moment() == 88);
    home.write("mods/mine/mod.toml", "prefab.missile.gravity.spe");
    CHECK(speed_after_a_moment() == -1);
    CHECK(speed_after_a_moment() == 0);
    CHECK(live.problems().errors() == 1);
    home.write("mods/mine/mod.toml", "prefab.missile.gravity.speed = 9");
    CHECK(speed_after_a_moment() == 9);
    CHECK(live.problems().empty());
    preferences.change([](storage::Settings& settings) { settings.mods_off = {"mine"}; });
    CHECK(speed_after_a_moment() == stock);
}

TEST_CASE_FIXTURE(Tinkering, "a file is not loaded while it is still being written") {
    live.load_first(preferences);
    std::string text;
    for (const char* piece : {"prefab.missile", ".gravity.speed = 1", "2", "3"}) {
        home.write("mods/slow.toml", text += piece);
        CHECK_FALSE(live.poll(0.1, preferences));
    }
    CHECK(speed_after_a_moment() == 123);
}

TEST_CASE_FIXTURE(Tinkering, "a broken mod of the player's does not keep the game from opening") {
    home.write("mods/broken.toml", "=");
    CHECK(live.load_first(preferences));
    CHECK(contains(live.problems().describe(), "broken.toml:1:1"));
}

TEST_CASE_FIXTURE(GameWithoutWindow, "a new look keeps a run scored, and new rules do not") {
    app.screens.start_game();
    wait(5);
    press("Escape");
    app.adopt(content_of("prefab.missile.sprite.image = 'logo'"));
    CHECK_FALSE(pictures_of(frame().field, "logo").empty());
    CHECK_FALSE(shows("Not scored"));
    app.adopt(content_of("prefab.missile.gravity.speed = 1"));
    app.adopt(content_of());
    CHECK(shows("Not scored"));
}

TEST_CASE("among very many files a look covers a part, and still finds every change") {
    const TempFolder mod;
    constexpr int looks_a_turn = 4;
    for (std::size_t number = 0; number < looks_a_turn * mods::FileWatch::files_a_look - 1;
         ++number) {
        mod.write(fmt::format("sprites/{:04}.png", number), "");
    }
    mod.write("mod.toml", "");
    const DataSources sources{mod.path()};
    mods::FileWatch watch;
    int version = watch.look(sources);
    const auto looks_to_notice = [&](const std::string& name) {
        REQUIRE(watch.look(sources) == version);
        std::filesystem::last_write_time(mod.write(name, "changed"),
                                         std::filesystem::file_time_type::clock::now() +
                                             std::chrono::hours{version});
        int looks = 1;
        while (watch.look(sources) == version && looks < 100) {
            ++looks;
        }
        ++version;
        return looks;
    };
    CHECK(looks_to_notice("mod.toml") == 1);
    CHECK(looks_to_notice("sprites/1500.png") == looks_a_turn);
    CHECK(looks_to_notice("sprites/1500.png") == 1);
    CHECK(looks_to_notice("sprites/new.png") == 1);
}

TEST_CASE_FIXTURE(Tinkering, "saves of the same length within one second are each seen") {
    live.load_first(preferences);
    for (int speed = 1; speed <= 9; ++speed) {
        std::this_thread::sleep_for(std::chrono::milliseconds{20}); // Past a step of the clock.
        home.write("mods/a.toml", fmt::format("prefab.missile.gravity.speed = {}", speed));
        CHECK(speed_after_a_moment() == static_cast<float>(speed));
    }
}

TEST_CASE_FIXTURE(Tinkering, "looking on another thread finds a change too") {
    mods::LiveContent threaded{
        {project_root / "assets"}, mods::ModsFolder{home.path()}, {}, std::launch::async};
    threaded.load_first(preferences);
    home.write("mods/mine.toml", "prefab.missile.gravity.speed = 7");
    std::optional<mods::LiveContent::Reload> reload;
    while (!reload) {
        reload = threaded.poll(1, preferences);
    }
    CHECK(part_of<Gravity>(*reload->content, "missile").speed == 7);
}

TEST_CASE_FIXTURE(Tinkering,
                  "a mod's pictures are tried before the start, and the stock ones after it") {
    home.write("mods/mine/sprites/city.svg", "<svg/>");
    std::set<std::string> tried;
    mods::LiveContent trying{{project_root / "assets"},
                             mods::ModsFolder{home.path()},
                             [&](MediaKind, const MediaFile& file) {
                                 const std::string name = file.path.filename().string();
                                 tried.insert(name);
                                 return name == "missile.svg" ? MediaVerdict{Flaw{"it is torn"}}
                                                              : MediaVerdict{};
                             }};
    REQUIRE(trying.load_first(preferences));
    CHECK(tried.contains("city.svg"));
    CHECK_FALSE(tried.contains("missile.svg"));
    REQUIRE(trying.poll(1, preferences));
    CHECK(contains(trying.problems().describe(), "it is torn"));
    CHECK_FALSE(trying.poll(1, preferences));
}
