#include "ecs/entity_manager.hpp"

#include <doctest/doctest.h>

using namespace flakfall;

namespace {

struct Mass {
    int value = 0;
};
struct Tag {};

} // namespace

TEST_CASE("a stale handle never reaches the slot's new occupant") {
    EntityManager entities;
    const Entity old = entities.create(Mass{1});
    entities.destroy(old);
    const Entity young = entities.create(Mass{2});
    REQUIRE(young.index == old.index);

    CHECK_FALSE(entities.alive(old));
    CHECK_FALSE(entities.has<Mass>(old));
    CHECK(entities.try_get<Mass>(old) == nullptr);
    entities.remove<Mass>(old);
    entities.destroy(old);
    CHECK(entities.get<Mass>(young).value == 2);
    CHECK(entities.serial(young) == 1);
    CHECK_FALSE(entities.alive(Entity{}));
}

TEST_CASE("adding twice, and getting what is absent, are programmer's errors") {
    EntityManager entities;
    const Entity entity = entities.create(Mass{});
    CHECK_THROWS_WITH(entities.add(entity, Mass{}), "add: the entity already has this component");
    CHECK_THROWS_WITH(entities.get<Tag>(entity), "get: the entity lacks this component");
    entities.destroy(entity);
    CHECK_THROWS_WITH(entities.add(entity, Tag{}), "add: the entity is gone");
}

TEST_CASE("a component that is off keeps its data, and counts as absent") {
    EntityManager entities;
    const Entity entity = entities.create(Mass{7}, Tag{});
    entities.switch_to<Mass>(entity, false);
    CHECK(entities.count<Mass>() == 0);
    CHECK(entities.count<Tag>(Without<Mass>{}) == 1);
    entities.switch_to<Mass>(entity, true);
    CHECK(entities.get<Mass>(entity).value == 7);
}

TEST_CASE("a reference stays good while a query adds and removes around it") {
    EntityManager entities;
    const Entity first = entities.create(Mass{1});
    const Entity second = entities.create(Mass{2}, Tag{});
    int visits = 0;
    entities.each<Mass, Tag>([&](Mass& mass, Tag&) {
        entities.destroy(first);
        for (int made = 0; made < 2000; ++made) {
            entities.create(Mass{}, Tag{});
        }
        mass.value = 9;
        ++visits;
    });
    CHECK(visits == 1);
    CHECK(entities.get<Mass>(second).value == 9);
}

TEST_CASE("an ordered query goes by age, not by slot") {
    EntityManager entities;
    const Entity gone = entities.create(Mass{0});
    entities.create(Mass{1});
    entities.destroy(gone);
    entities.create(Mass{2});
    std::vector<int> seen;
    entities.each_in_order<Mass>([&](const Mass& mass) { seen.push_back(mass.value); });
    CHECK(seen == std::vector{1, 2});
}

TEST_CASE("a copy is independent") {
    EntityManager entities;
    const Entity entity = entities.create(Mass{1});
    EntityManager copy = entities;
    copy.get<Mass>(entity).value = 2;
    CHECK(entities.get<Mass>(entity).value == 1);
}
