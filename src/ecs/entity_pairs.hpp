#pragma once

#include "ecs/entity.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace flakfall {

/// A set of ordered pairs of entities. Inserting takes constant time, and erasing keeps the memory
/// for reuse.
class EntityPairs {
public:
    using Pair = std::pair<Entity, Entity>;

    void reserve(std::size_t count);

    /// Returns false if the pair was already in the set.
    bool insert(Entity first, Entity second);

    /// Drops the pairs of which an entity is gone, by `is_alive(entity)`. Such a pair may not be
    /// inserted again.
    template <typename IsAlive>
    void drop_the_gone(IsAlive is_alive) {
        std::erase_if(pairs_, [&](const Pair& pair) {
            return !is_alive(pair.first) || !is_alive(pair.second);
        });
    }

    std::size_t size() const { return pairs_.size(); }
    bool empty() const { return pairs_.empty(); }

private:
    void index();
    Pair& slot_for(const Pair& pair);

    std::vector<Pair> pairs_;
    /// A hash table, at most half full. Dropped pairs stay in it until it is next made anew.
    std::vector<Pair> slots_;
    std::size_t slots_taken_ = 0;
};

} // namespace flakfall
