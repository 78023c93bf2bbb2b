#include "sim/actions/damage.hpp"
#include "support/watched.hpp"
#include "view/soundtrack.hpp"

using namespace flakfall;

namespace {

void kill_at(Watched& watched, Vec2 where, int chain) {
    deal_damage(watched.world, spawn(watched.world, Name{"missile"}, where), 1, {.chain = chain});
    watched.pass(1);
}

std::vector<Label> points_shown(const Watched& watched) {
    std::vector<Label> labels = items_of<Label>(watched.field({.hud = view::HudNotes{}}));
    std::erase_if(labels, [&](const Label& label) {
        const bool is_shadow = label.color.red < 100;
        return !label.text.starts_with('+') || is_shadow;
    });
    return labels;
}

} // namespace

TEST_CASE_FIXTURE(Watched, "a kill burns, cools to smoke that outlasts its blast, and is gone") {
    kill_at(*this, {300, 300}, 1);
    pass(15);
    const Picture fire = pictures_of(field(), "fire_body").at(0);
    CHECK(fire.tint.red > 2 * fire.tint.blue);
    CHECK(fire.tint.alpha < 255);
    CHECK(pictures_of(field(), "fire_heat").size() == 1);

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
                  "a chain has one growing counter, clear of the top, and none without a HUD") {
    for (const int link : {1, 2, 3}) {
        kill_at(*this, {300 + 40 * static_cast<float>(link), 50}, link);
    }
    REQUIRE(points_shown(*this).size() == 1);
    CHECK(points_shown(*this)[0].text == "+" + std::to_string(world.score));
    CHECK(points_shown(*this)[0].position.y > 100);
    CHECK(contains(text_of(field({.hud = view::HudNotes{}})), "CHAIN 3"));
    CHECK_FALSE(contains(text_of(field()), "CHAIN"));

    kill_at(*this, {1000, 300}, 1);
    CHECK(points_shown(*this).size() == 2);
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
