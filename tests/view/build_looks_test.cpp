#include "draw/flash_guard.hpp"
#include "sim/actions/damage.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/city.hpp"
#include "sim/components/path.hpp"
#include "sim/components/sprite.hpp"
#include "sim/controllers/patrol.hpp"
#include "sim/siege/upgrades.hpp"
#include "support/watched.hpp"

#include <set>

using namespace flakfall;

namespace {

struct WatchedSiege : Watched {
    explicit WatchedSiege(int wave = 1) {
        world = new_game(content->rules, {.mode = Name{"siege"}, .wave = wave});
        pass(1);
    }

    void take(const char* card) {
        world.events.clear();
        take_card(world, Name{card});
        scene.observe(world, content->look);
    }

    std::string words() const {
        EvenLetters letters;
        Frame frame;
        scene.draw(world, content->look, {.banners = true}, letters, frame);
        return text_of(frame.overlay);
    }

    double let_pass(double seconds) { return scene.pass_moment(seconds, content->look); }

    bool shows_body_of(const char* fire) const {
        return std::ranges::count(items_of<Blob>(field()),
                                  find_named(content->look.fires, Name{fire})->bands[1],
                                  &Blob::color) > 0;
    }
};

float brightness_of(Color color) {
    const auto share = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
    return luminance_of(share(color.red), share(color.green), share(color.blue));
}

} // namespace

TEST_CASE("each family and each evolution has a fire with a shape and a colour of its own") {
    const Content& content = *plain_content();
    std::vector<Name> names;
    for (const Family& family : content.rules->families) {
        names.push_back(family.fire);
    }
    for (const Card& card : content.rules->cards) {
        if (card.evolution) {
            names.push_back(card.fire);
        }
    }
    std::vector<std::vector<Vec2>> shapes;
    std::vector<Color> colors;
    for (const Name name : names) {
        const FireLook* fire = find_named(content.look.fires, name);
        REQUIRE(fire != nullptr);
        CHECK(std::ranges::count(shapes, fire->shape.outline()) == 0);
        CHECK(std::ranges::count(colors, fire->bands[1]) == 0);
        shapes.push_back(fire->shape.outline());
        colors.push_back(fire->bands[1]);
    }
}

TEST_CASE("the bodies of any two stock fires differ in brightness by less than a flash does") {
    std::set<float> levels;
    for (const FireLook& fire : plain_content()->look.fires) {
        levels.insert(brightness_of(fire.bands[1]));
    }
    CHECK(*levels.rbegin() - *levels.begin() < 0.09F);
}

TEST_CASE_FIXTURE(WatchedSiege, "kills burn in a family's fire once its bonus is in force") {
    const auto kill = [&] {
        deal_damage(world, spawn(world, Name{"missile"}, {640, 200}), 1, {.chain = 1});
        pass(15);
    };
    take("cold_snap");
    take("rime");
    kill();
    CHECK(shows_body_of("fuel"));
    CHECK_FALSE(shows_body_of("frost"));
    take("cold_front");
    CHECK(contains(words(), "FROST BONUS"));
    kill();
    CHECK(shows_body_of("frost"));
}

TEST_CASE_FIXTURE(WatchedSiege, "an evolution stops the game to fuse its cards and fire a volley") {
    take("tinder");
    take("afterburn");
    CHECK(let_pass(0.1) == 0.1);
    const std::size_t plain_turrets = items_of<Blob>(field()).size();
    take("inferno");
    CHECK(let_pass(0.2) == 0);
    CHECK(contains(words(), "TINDER"));
    scene.skip_moment(); // The second click of a double click.
    CHECK(let_pass(1) == 0);
    CHECK(contains(words(), "INFERNO"));
    CHECK_FALSE(contains(words(), "TINDER"));
    CHECK(heard("evolution"));
    SUBCASE("to its end") {
        let_pass(1.8);
        CHECK(heard("salute"));
        let_pass(2);
    }
    SUBCASE("until it is skipped") {
        let_pass(0.3);
        scene.skip_moment();
    }
    CHECK(let_pass(0.1) == 0.1);
    CHECK(items_of<Blob>(field()).size() > plain_turrets);
}

TEST_CASE_FIXTURE(WatchedSiege, "a city's fall slows the game until a press") {
    Entity city;
    world.entities.each<City>([&](Entity entity, const City&) { city = entity; });
    deal_damage(world, city, 100'000, {});
    pass(1);
    CHECK(let_pass(0.6) < 0.3);
    CHECK_FALSE(scene.is_stopped_for_a_moment());
    scene.skip_moment();
    CHECK(let_pass(0.1) == 0.1);
}

TEST_CASE("each elite has a mark of its own") {
    std::set<Name> marks;
    for (const char* elite : {"elite_armoured", "elite_swift", "elite_brood", "elite_slippery"}) {
        marks.insert(find_named(plain_content()->rules->statuses, Name{elite})->icon);
    }
    CHECK(marks.size() == 4);
}

TEST_CASE("every boss is clear of the top bar six seconds after it comes, and stays so") {
    for (const Blueprint& prefab : plain_content()->rules->prefabs) {
        if (prefab.find<Boss>() == nullptr ||
            (prefab.find<Patrol>() == nullptr && prefab.find<Path>() == nullptr)) {
            continue; // Only a mission can place a boss that does not move by itself.
        }
        const std::string name{plain_content()->rules->names.spell(prefab.name)};
        CAPTURE(name);
        World world = new_game(
            content_of("mode.siege.waves.5 = { boss = '" + name + "', bosses = [] }")->rules,
            {.mode = Name{"siege"}, .wave = 5});
        int ticks_here = 0;
        float highest = world.mode().ground;
        while (world.tick < std::int64_t{25} * ticks_per_second) {
            run(world, 1);
            world.entities.each<Boss, Transform, Sprite>(
                [&](const Boss&, const Transform& transform, const Sprite& sprite) {
                    if (++ticks_here > 6 * ticks_per_second) {
                        highest = std::min(highest, transform.position.y - sprite.size.y / 2);
                    }
                });
        }
        CHECK(highest >= view::top_bar_height);
        CHECK(highest < world.mode().ground);
    }
}
