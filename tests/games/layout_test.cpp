#include "sim/components/children.hpp"
#include "sim/components/turret.hpp"
#include "support/loading.hpp"

using namespace flakfall;

TEST_CASE("the middle turrets are round, with a city in each gap, for 1 to 8 turrets") {
    for (const std::string kinds :
         {"S", "SS", "SRS", "SRRS", "SSRSS", "SSRRSS", "SSSRSSS", "SSSRRSSS"}) {
        CAPTURE(kinds);
        const auto count = static_cast<float>(kinds.size());
        const Loaded loaded = load({}, {"mode.siege.turrets=" + std::to_string(kinds.size())});
        const World world = new_game(loaded.content->rules, {Name{"siege"}});
        std::string found;
        world.entities.each_in_order<Turret, Children>(
            [&](Entity entity, const Turret& turret, const Children& children) {
                const bool round = world.prefab_of(entity) == Name{"turret_round"};
                found += round ? 'R' : 'S';
                CHECK(world.prefab_of(children.entries[0].entity) ==
                      Name{round ? "barrel_white" : "barrel_red"});
                CHECK(world.position_of(entity).x ==
                      doctest::Approx((turret.number - 0.5) * 1280 / count));
            });
        CHECK(found == kinds);
        const std::vector<Entity> cities = all_of(world, "city");
        REQUIRE(cities.size() == kinds.size() - 1);
        for (std::size_t gap = 1; gap < kinds.size(); ++gap) {
            CHECK(world.position_of(cities[gap - 1]).x ==
                  doctest::Approx(static_cast<float>(gap) * 1280 / count));
        }
    }
}
