#include "sim/components/blast.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/rotate_to_mouse.hpp"
#include "sim/components/sprite.hpp"
#include "sim/components/warhead.hpp"
#include "support/loading.hpp"

using namespace flakfall;

TEST_CASE("the stock assets load without a word, and the missiles keep their proportions") {
    const Loaded stock = load();
    CHECK(stock.report == "");
    const Content& content = *stock.content;
    const float speed = part_of<Gravity>(content, "missile").speed;
    CHECK(part_of<Gravity>(content, "missile_fast").speed == doctest::Approx(1.5 * speed));
    CHECK(part_of<Gravity>(content, "missile_slow").speed == doctest::Approx(0.8 * speed));
    CHECK(part_of<Transform>(content, "missile_fast").scale == 0.75F);
    CHECK(part_of<Transform>(content, "missile_slow").scale == 2);
    CHECK(part_of<Health>(content, "missile_slow").max ==
          2 * part_of<Blast>(content, "blast").damage);
    CHECK(part_of<Warhead>(content, "missile_slow").damage >
          part_of<Warhead>(content, "missile").damage);
}

TEST_CASE("extends is resolved after the merge, so a change reaches whatever inherits it") {
    const auto content = content_of("prefab.rocket.gravity.speed = 33");
    CHECK(part_of<Gravity>(*content, "rocket_heir").speed == 33);
    CHECK(part_of<Gravity>(*content, "rocket_quick").speed == 120);
    CHECK(part_of<Hitbox>(*content, "rocket").radius == 5);
}

TEST_CASE("false removes a component, from heirs too") {
    const auto content = content_of("prefab.rocket.warhead = false");
    CHECK(find_named(content->rules->prefabs, Name{"rocket_heir"})->find<Warhead>() == nullptr);
}

TEST_CASE("lists are replaced whole") {
    const auto content = content_of("prefab.city.sprite.damaged = ['city_ruin']");
    CHECK(part_of<Sprite>(*content, "city").damaged.size() == 1);
}

TEST_CASE("--set takes TOML or a bare word, and the last one wins") {
    const Loaded loaded =
        load({}, {"prefab.missile.gravity.speed=1", "prefab.missile.gravity.speed = 2.5",
                  "prefab.missile.sprite.image=city", "prefab.missile.sprite.size=[3,4]",
                  "prefab.missile.sprite.tint=#ff000080", "prefab.missile.rotate_to_mouse={}"});
    REQUIRE_MESSAGE(loaded.content, loaded.report);
    CHECK(part_of<Gravity>(*loaded.content, "missile").speed == 2.5F);
    const auto sprite = part_of<Sprite>(*loaded.content, "missile");
    CHECK(sprite.image == Name{"city"});
    CHECK(sprite.size == Vec2{3, 4});
    CHECK(sprite.tint == Color{255, 0, 0, 128});
    part_of<RotateToMouse>(*loaded.content, "missile_fast");
}

TEST_CASE("any look can be taken from the stock missile, whatever its heirs add to it") {
    for (const std::string component : {"glow", "trail", "effects"}) {
        CHECK(load({}, {"prefab.missile." + component + "=false"}).report == "");
    }
}
