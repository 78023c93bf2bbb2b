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

    template <typename Condition>
    void erase_if(Condition condition) {
        if (std::erase_if(pairs_, condition) > 0) {
            index();
        }
    }

    std::size_t size() const { return pairs_.size(); }
    bool empty() const { return pairs_.empty(); }

private:
    void index();
    std::uint32_t& slot_for(const Pair& pair);

    std::vector<Pair> pairs_;
    /// A hash table of indices into `pairs_`, from 1; 0 is empty. At most half full.
    std::vector<std::uint32_t> slots_;
};

} // namespace flakfall
