#include "ecs/entity_manager.hpp"

#include <doctest/doctest.h>

#include <optional>
#include <set>
#include <stdexcept>
#include <string>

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

TEST_CASE("a copy made during a query is whole, and shares nothing with its source") {
    std::optional<EntityManager> copy;
    Entity last;
    {
        EntityManager entities;
        const Entity first = entities.create(Mass{1});
        last = entities.create(Mass{2});
        entities.each<Mass>([&](Entity entity, Mass&) {
            if (entity == first) {
                entities.destroy(first);
                copy = entities;
            }
        });
    }
    CHECK_NOTHROW(copy->line_up());
    CHECK(copy->count<Mass>() == 1);
    CHECK(copy->get<Mass>(last).value == 2);
    copy->remove<Mass>(last);
    CHECK(copy->count<Mass>() == 0);
}

TEST_CASE("a const query writes nothing, and refuses a visitor that changes the entities") {
    EntityManager entities;
    entities.create(Mass{1});
    const EntityManager& reader = entities;
    const auto bytes = [&] {
        return std::string(reinterpret_cast<const char*>(&reader), sizeof reader);
    };
    const std::string before = bytes();
    int unchanged = 0;
    const auto compare = [&](const Mass&) { unchanged += bytes() == before ? 1 : 0; };

    reader.each<Mass>(compare);
    reader.each_in_order<Mass>(compare);

    CHECK(unchanged == 2);
    CHECK_THROWS_AS(
        reader.each<Mass>([&](Entity entity, const Mass&) { entities.add<Tag>(entity); }),
        std::logic_error);
}

TEST_CASE("a copy is independent") {
    EntityManager entities;
    const Entity entity = entities.create(Mass{1});
    EntityManager copy = entities;
    copy.get<Mass>(entity).value = 2;
    CHECK(entities.get<Mass>(entity).value == 1);
}

TEST_CASE(
    "a long query steps over the few that are excluded, also one that becomes so on the way") {
    struct Number {
        int value = 0;
    };
    struct Odd {};
    struct Rare {};
    EntityManager entities;
    entities.keep_in_order<Number>();
    std::vector<Entity> all;
    std::set<int> wanted;
    for (int value = 0; value < 5000; ++value) {
        all.push_back(entities.create(Number{value}));
        wanted.insert(value);
    }
    for (const int value : {4999, 0, 2047, 2048, 2049, 77}) {
        entities.add<Odd>(all[static_cast<std::size_t>(value)]);
        wanted.erase(value);
    }
    entities.add<Rare>(all[77]);
    entities.add<Rare>(all[78]);
    entities.switch_to<Rare>(all[78], false);
    std::set<int> seen;
    entities.each<Number>(Without<Odd, Rare>{}, [&](const Number& number) {
        seen.insert(number.value);
        if (number.value == 3000) {
            entities.add<Rare>(all[4000]);
        }
    });
    wanted.erase(4000);
    CHECK((seen == wanted));
}
