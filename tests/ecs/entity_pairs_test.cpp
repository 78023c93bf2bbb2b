#include "core/random.hpp"
#include "ecs/entity_pairs.hpp"

#include <doctest/doctest.h>

#include <array>
#include <set>

using namespace flakfall;

TEST_CASE("a set of pairs agrees with the standard one as pairs come and go") {
    EntityPairs pairs;
    std::set<EntityPairs::Pair> model;
    Random random{1};
    std::array<std::uint32_t, 60> generations{};
    const auto any = [&] {
        const std::size_t index = random.below(generations.size());
        return Entity{static_cast<std::uint32_t>(index), generations[index] + 1};
    };
    const auto is_alive = [&](Entity entity) {
        return entity.generation > generations[entity.index];
    };
    for (int round = 1; round <= 5000; ++round) {
        const Entity first = any();
        const Entity second = any();
        REQUIRE(pairs.insert(first, second) == model.emplace(first, second).second);
        if (round % 100 == 0) {
            ++generations[first.index];
            pairs.drop_the_gone(is_alive);
            std::erase_if(model, [&](const auto& pair) {
                return !is_alive(pair.first) || !is_alive(pair.second);
            });
        }
    }
    CHECK(pairs.size() == model.size());
    CHECK(pairs.size() > 1000);
}
