#include "core/random.hpp"
#include "ecs/entity_pairs.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace flakfall;

TEST_CASE("a set of pairs agrees with the standard one as pairs come and go") {
    EntityPairs pairs;
    std::set<EntityPairs::Pair> model;
    Random random{1};
    const auto any = [&] {
        return Entity{static_cast<std::uint32_t>(random.below(30)),
                      static_cast<std::uint32_t>(random.below(2))};
    };
    for (int round = 1; round <= 5000; ++round) {
        const Entity first = any();
        const Entity second = any();
        REQUIRE(pairs.insert(first, second) == model.emplace(first, second).second);
        if (round % 100 == 0) {
            const auto is_of_first = [&](const EntityPairs::Pair& pair) {
                return pair.first == first;
            };
            pairs.erase_if(is_of_first);
            std::erase_if(model, is_of_first);
        }
    }
    CHECK(pairs.size() == model.size());
    CHECK(pairs.size() > 1000);
}
