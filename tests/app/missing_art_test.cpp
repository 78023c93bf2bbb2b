#include "replay/missing_art.hpp"
#include "replay/replay_file.hpp"
#include "storage/replay_files.hpp"
#include "support/game_without_window.hpp"
#include "support/messages.hpp"

using namespace flakfall;

namespace {

std::shared_ptr<const Content> reef_content() {
    static const auto content = content_of(R"(
        mod = { name = "reef", title = "The Reef" }
        [prefab.sea_king]
        sprite = { image = "logo", size = [200, 90] }
        hitbox.radius = 41
        health.max = 50
        gravity.speed = 30
        threat = {}
        boss.title = "His Wetness"
        [mode.reef]
        extends = "siege"
        waves.opening = 0.1
        waves.1.boss = "sea_king"
        waves.1.title = "High tide")");
    return content;
}

Replay replay_with_reef(std::string_view mode, std::string_view spawned = "") {
    play::Match match{reef_content(), {Name{mode}}, nullptr};
    if (!spawned.empty()) {
        match.command(SpawnCommand{Name{spawned}, {300, 300}});
    }
    repeat(5 * ticks_per_second, [&] { match.tick(); });
    return unpack_replay(pack_replay(match.replay()));
}

std::string missing_from(const Content& content, const Replay& replay) {
    const auto message = describe_missing_art(Playback{replay, content.rules.get()}, content);
    return message ? text::in_english(*message) : "";
}

} // namespace

TEST_CASE("a replay names the mod whose art it lacks, and only if its game can use that art") {
    const Content& without = *plain_content();
    Replay replay = replay_with_reef("reef");
    CHECK(contains(missing_from(without, replay), "needs the mod The Reef for"));
    CHECK(missing_from(*reef_content(), replay) == "");
    CHECK(contains(missing_from(*content_of("mod.name = 'reef'"), replay),
                   "another version of The Reef"));
    CHECK(missing_from(without, replay_with_reef("siege")) == "");
    CHECK(contains(missing_from(without, replay_with_reef("sandbox", "sea_king")), "The Reef"));
    replay.notes.mod_titles.clear(); // As in a replay of format 1 or 2.
    CHECK(contains(missing_from(without, replay), "art that is not installed"));
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "a boss without its mod has its own name, and a plain shape of its true size") {
    app.screens.watch(Playback{replay_with_reef("reef"), &app.ui.rules()});
    CHECK(contains(app.ui.notices.all().at(0).message, "The Reef"));
    wait(4);
    CHECK(shows("SEA KING"));
    const Frame drawn = frame();
    CHECK(std::ranges::count(items_of<Ring>(drawn.field), 41.0F, &Ring::radius) == 2);
    for (const float side : {200.0F, 90.0F}) {
        CHECK(std::ranges::count_if(items_of<Stroke>(drawn.field), [&](const Stroke& stroke) {
                  return distance(stroke.from, stroke.to) == doctest::Approx(side);
              }) == 2);
    }
    CHECK(std::ranges::count(items_of<Picture>(drawn.field), Vec2{200, 90}, &Picture::size) == 0);
}

TEST_CASE("a replay whose place is not installed keeps its land, and names the mod") {
    const auto with_cliff = content_of(R"(
        mod.name = "cliffs"
        mode.plain.place = "cliff"
        place.cliff.land.rock = { points = [[400, 600], [500, 300], [600, 600]], color = "#ff0000" })");
    play::Match match{with_cliff, {Name{"plain"}}, nullptr};
    match.tick();
    CHECK(contains(missing_from(*plain_content(), match.replay()), "needs the mod cliffs for"));
    const Playback playback{match.replay(), plain_content()->rules.get()};
    REQUIRE(playback.world().entities.count<Land>() == 1);
    playback.world().entities.each<Land>([](const Land& land) {
        CHECK(land.points.size() == 3);
        CHECK(land.color == Land{}.color);
    });
}

TEST_CASE_FIXTURE(GameWithoutWindow, "a run that is continued without its mod names the mod") {
    app.adopt(reef_content());
    app.next.choice.mode = Name{"reef"};
    app.screens.start_game();
    wait(2);
    const std::string id = suspended().replay().notes.id;
    app.adopt(plain_content());
    app.screens.go_to_title();
    app.screens.continue_run(id);
    wait(1);
    CHECK(std::ranges::any_of(app.ui.notices.all(), [](const ui::Notice& notice) {
        return contains(notice.message, "needs the mod The Reef");
    }));
}

TEST_CASE("the stock games of earlier releases lack no art") {
    for (const std::string name :
         {"classic", "daily", "mission_boss", "mission_escort", "siege_hard_for_two"}) {
        CAPTURE(name);
        const Playback playback =
            storage::open_replay_file(project_root / "tests/fixtures/replays" / (name + ".replay"),
                                      plain_content()->rules.get());
        CHECK_FALSE(describe_missing_art(playback, *plain_content()));
    }
}
