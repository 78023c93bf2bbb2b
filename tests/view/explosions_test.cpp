#include "sim/actions/damage.hpp"
#include "support/watched.hpp"
#include "view/soundtrack.hpp"

using namespace flakfall;

namespace {

void kill_at(Watched& watched, Vec2 where, int chain) {
    deal_damage(watched.world, spawn(watched.world, Name{"missile"}, where), 1, {.chain = chain});
    watched.pass(1);
}

std::string text_with_hud(const Watched& watched) {
    EvenLetters letters;
    Frame frame;
    watched.scene.draw(watched.world, watched.content->look, {.hud = view::HudNotes{}}, letters,
                       frame);
    return text_of(frame.field) + " | " + text_of(frame.overlay);
}

} // namespace

TEST_CASE_FIXTURE(Watched, "a kill burns, cools to smoke that outlasts its blast, and is gone") {
    kill_at(*this, {300, 300}, 1);
    pass(15);
    const Picture fire = pictures_of(field(), "fire_body").at(0);
    CHECK(fire.tint.red > 2 * fire.tint.blue);
    CHECK(fire.tint.alpha < 255);
    CHECK_FALSE(pictures_of(field(), "fire_heat").empty());

    pass(60);
    REQUIRE(all_of(world, "blast_kill").empty());
    CHECK(pictures_of(field(), "fire_heat").empty());
    const Picture smoke = pictures_of(field(), "fire_body").at(0);
    CHECK(smoke.tint.red <= smoke.tint.blue);
    CHECK(smoke.position.y < fire.position.y);

    pass(120);
    CHECK(pictures_of(field(), "fire_body").empty());
}

TEST_CASE_FIXTURE(Watched, "two fires differ, and one near a city lights it") {
    const auto lit = [&] {
        return std::ranges::count_if(items_of<Picture>(field()), [](const Picture& picture) {
            return picture.blend == Blend::add && picture.size == Vec2{120, 80};
        });
    };
    kill_at(*this, {300, 100}, 1);
    pass(10);
    CHECK(lit() == 0);
    kill_at(*this, {640, 560}, 1);
    pass(10);
    CHECK(lit() == 1);
    const std::vector<Picture> fires = pictures_of(field(), "fire_body");
    CHECK(fires.at(0).rotation != fires.at(1).rotation);
}

TEST_CASE_FIXTURE(Watched, "a boss has its theme, and breaks up and falls in slowed time") {
    const Name before = view::music_of(world);
    const Entity boss = spawn(world, Name{"boss_wheel"}, {640, 200});
    pass(1);
    CHECK(view::music_of(world) == Name{"boss"});
    CHECK(scene.pace() == 1);

    deal_damage(world, boss, 100'000, {});
    pass(2);
    CHECK(view::music_of(world) == before);
    CHECK(scene.pace() < 0.5F);
    const std::vector<Picture> pieces = pictures_of(field(), "boss_wheel");
    CHECK(pieces.size() == 8);

    pass(90);
    CHECK(scene.pace() == 1);
    CHECK(pictures_of(field(), "boss_wheel").at(0).position.y > pieces.at(0).position.y);
    pass(300);
    CHECK(pictures_of(field(), "boss_wheel").empty());
}

TEST_CASE_FIXTURE(Watched,
                  "chains anywhere grow one counter, which then cashes out into the score") {
    for (const int link : {2, 3, 2}) {
        kill_at(*this, {300 * static_cast<float>(link), 200}, link);
    }
    const std::string points = std::to_string(world.score);
    pass(20);
    CHECK(contains(text_with_hud(*this), "CHAIN 3"));
    CHECK_FALSE(contains(text_with_hud(*this), "CHAIN 2"));
    CHECK(contains(text_with_hud(*this), "+" + points));
    CHECK(text_with_hud(*this).rfind(points) < text_with_hud(*this).find(" | "));
    CHECK_FALSE(contains(text_of(field()), "CHAIN"));

    pass(180);
    CHECK_FALSE(contains(text_with_hud(*this), "+"));
    CHECK(contains(text_with_hud(*this), points));
}

TEST_CASE_FIXTURE(Watched,
                  "fires that overlap share one edge, and a threat before them is shaded") {
    kill_at(*this, {300, 300}, 1);
    kill_at(*this, {330, 300}, 1);
    pass(20);
    const FireLook& fuel = *find_named(content->look.fires, Name{"fuel"});
    const std::vector<Blob> blobs = items_of<Blob>(field());
    const auto first_body = std::ranges::find(blobs, fuel.bands[1], &Blob::color);
    CHECK(std::ranges::count(blobs.begin(), first_body, fuel.bands[0], &Blob::color) == 2);
    CHECK(std::ranges::count(first_body, blobs.end(), fuel.bands[0], &Blob::color) == 0);
    CHECK(std::ranges::count(blobs, fuel.bands[1], &Blob::color) == 2);

    spawn(world, Name{"missile"}, {900, 300});
    CHECK(items_of<Blob>(field()).size() == blobs.size());
    spawn(world, Name{"missile"}, {300, 300});
    CHECK(items_of<Blob>(field()).size() == blobs.size() + 1);
}

TEST_CASE_FIXTURE(Watched, "the danger rises with the threats, and as they come lower") {
    CHECK(view::danger_of(world) == 0);
    const Entity missile = spawn(world, Name{"missile"}, {300, 50});
    const float high = view::danger_of(world);
    world.entities.get<Transform>(missile).position.y = 500;
    CHECK(high > 0);
    CHECK(view::danger_of(world) > high);
    repeat(30, [&] { spawn(world, Name{"missile"}, {300, 300}); });
    CHECK(view::danger_of(world) == 1);
}
