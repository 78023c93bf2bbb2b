#include "sim/components/children.hpp"
#include "sim/components/turret.hpp"
#include "sim/new_game.hpp"
#include "sim/rules/rules.hpp"
#include "support/worlds.hpp"

using namespace flakfall;

namespace {

World laid_out(int turrets, float room = 0) {
    const Mode mode{.field = {1000, 700},
                    .ground = 600,
                    .turrets = turrets,
                    .middle_turret = Name{"keep"},
                    .outer_turret = Name{"base"},
                    .city = Name{"town"},
                    .room = room};
    const auto rules = std::make_shared<Rules>();
    rules->prefabs = {blueprint("keep", Turret{}),
                      blueprint("base", Turret{}, Children{{{Name{"gun"}, Name{"gun"}}}}),
                      blueprint("gun", Transform{}), blueprint("town", Transform{})};
    rules->modes.push_back({Name{"row"}, blueprint("row", mode)});
    return new_game(rules, {Name{"row"}});
}

} // namespace

TEST_CASE("the middle one or two of more than two turrets are of the middle kind") {
    for (const std::string kinds : {"O", "OO", "OMO", "OMMO", "OOMOO", "OOMMOO"}) {
        const World world = laid_out(static_cast<int>(kinds.size()));
        std::string found;
        world.entities.each_in_order<Turret>([&](Entity entity, const Turret&) {
            found += world.prefab_of(entity) == Name{"keep"} ? 'M' : 'O';
        });
        CHECK(found == kinds);
    }
}

TEST_CASE("turrets stand evenly on the ground, numbered from the left, with a city between") {
    const World world = laid_out(2);
    const std::vector<Entity> bases = all_of(world, "base");
    CHECK(world.position_of(bases.at(0)) == Vec2{250, 600});
    CHECK(world.position_of(bases.at(1)) == Vec2{750, 600});
    CHECK(world.entities.get<Turret>(bases.at(0)).number == 1);
    CHECK(world.entities.get<Turret>(bases.at(1)).number == 2);
    REQUIRE(all_of(world, "town").size() == 1);
    CHECK(world.position_of(all_of(world, "town").at(0)) == Vec2{500, 600});
}

TEST_CASE("turrets and cities shrink when there is too little room") {
    const World world = laid_out(10, 200);
    CHECK(world.entities.get<Transform>(all_of(world, "gun").at(0)).full_scale() == 0.5F);
    CHECK(world.entities.get<Transform>(all_of(world, "town").at(0)).full_scale() == 0.5F);
}
