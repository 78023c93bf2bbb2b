#include "sim/actions/damage.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/turret.hpp"
#include "support/drawing.hpp"
#include "support/loading.hpp"
#include "support/watched.hpp"
#include "view/render_system.hpp"
#include "view/scene.hpp"

using namespace flakfall;

namespace {

std::ptrdiff_t last_place_of(const DrawList& list, std::string_view image) {
    const std::vector<Picture> pictures = items_of<Picture>(list);
    const auto found =
        std::ranges::find(pictures.rbegin(), pictures.rend(), Name{image}, &Picture::image);
    REQUIRE((found != pictures.rend()));
    return pictures.rend() - found;
}

} // namespace

TEST_CASE_FIXTURE(Watched, "threats are drawn above effects, and barrels behind their bases") {
    spawn(world, Name{"missile"}, {900, 100});
    deal_damage(world, spawn(world, Name{"missile_fast"}, {100, 100}), 9, {});
    pass(5);
    const DrawList list = field();
    CHECK(last_place_of(list, "missile") > last_place_of(list, "spark"));
    CHECK(last_place_of(list, "missile") > last_place_of(list, "fire_body"));
    CHECK(last_place_of(list, "turret_square") > last_place_of(list, "barrel_red"));
    CHECK(heard("kill"));
}

TEST_CASE_FIXTURE(Watched, "a thin line marks exactly how far a blast is lethal") {
    const Entity blast = spawn(world, Name{"blast"}, {300, 300});
    for (pass(1); world.entities.alive(blast); pass(1)) {
        const Ring edge = items_of<Ring>(field()).back();
        CHECK(edge.radius == doctest::Approx(world.entities.get<Blast>(blast).reach));
        CHECK(edge.width < 2);
    }
}

TEST_CASE_FIXTURE(Watched, "drawing lies between the last two ticks") {
    const Entity missile = spawn(world, Name{"missile"}, {300, 0});
    world.entities.get<Gravity>(missile).speed = 600;
    pass(1);
    CHECK(near(pictures_of(field({.blend = 0.25F}), "missile").at(0).position, {300, 2.5F}));
}

TEST_CASE_FIXTURE(Watched, "a ruin stays on screen without its barrel") {
    deal_damage(world, all_of(world, "turret_round").at(0), 1'000'000, {});
    pass(100);
    CHECK(pictures_of(field(), "turret_round_ruin").size() == 1);
    CHECK(pictures_of(field(), "barrel_white").size() == 1);
}

TEST_CASE_FIXTURE(Watched, "a shot has a mark, and a refusal a sound and words") {
    click(world, {400, 100});
    CHECK(pictures_of(field(), "mark").at(0).position == Vec2{400, 100});
    world.entities.each<Turret>([](Turret& turret) { turret.ammo_left = 0; });
    click(world, {400, 100});
    scene.observe(world, content->look);
    CHECK(heard("denied"));
    CHECK(contains(text_of(field()), "OUT OF AMMO"));
}

TEST_CASE("a sprite looks more damaged as health falls") {
    const Sprite sprite{
        .image = Name{"whole"}, .damaged = {Name{"dented"}, Name{"wrecked"}}, .ruin = Name{"ruin"}};
    for (const auto& [current, image] :
         {std::pair{100, "whole"}, {99, "dented"}, {50, "wrecked"}, {0, "ruin"}}) {
        const Health health{current, 100, true};
        CHECK(view::image_of(sprite, &health) == Name{image});
    }
}

TEST_CASE_FIXTURE(Watched, "a city is warned once before it is hit") {
    const Vec2 city = world.position_of(all_of(world, "city").at(0));
    spawn(world, Name{"missile"}, {city.x, 0});
    pass(2);
    CHECK_FALSE(heard("city_warning"));
    spawn(world, Name{"missile"}, city - Vec2{0, 80});
    pass(2);
    CHECK(heard("city_warning"));
    CHECK(pictures_of(field(), "warning").size() == 1);
    pass(2);
    CHECK_FALSE(heard("city_warning"));
}

TEST_CASE_FIXTURE(Watched, "the pitch rises along a chain, and a big kill freezes the game") {
    int pitch = -1;
    for (const int chain : {1, 2, 3}) {
        deal_damage(world,
                    spawn(world, Name{"missile_slow"}, {static_cast<float>(chain) * 300, 100}), 9,
                    {.chain = chain});
        pass(1);
        const Cues cues = scene.take_cues();
        const int higher = std::ranges::find(cues, Name{"kill"}, &Cue::sound)->semitones;
        CHECK(higher > std::exchange(pitch, higher));
    }
    CHECK(scene.take_hit_stop() > 0);
}

TEST_CASE_FIXTURE(Watched, "all that is drawn on a boss is asked for before the boss comes") {
    pass(1);
    EvenLetters letters;
    Frame before;
    scene.draw(world, content->look, {}, letters, before);
    spawn(world, Name{"boss_citadel"}, {640, 200});
    pass(1);
    const std::vector<Picture> drawn = items_of<Picture>(field());
    for (const char* image : {"boss_citadel", "engine_flame", "beacon", "shield_bubble"}) {
        CAPTURE(image);
        const auto picture = std::ranges::find(drawn, Name{image}, &Picture::image);
        REQUIRE((picture != drawn.end()));
        CHECK(std::ranges::any_of(before.upcoming, [&](const Picture& early) {
            return early.image == picture->image && early.size == picture->size;
        }));
    }
}
