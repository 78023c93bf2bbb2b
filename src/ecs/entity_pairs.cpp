#include "ecs/entity_pairs.hpp"

#include "core/hash.hpp"

#include <bit>

namespace flakfall {

void EntityPairs::reserve(std::size_t count) {
    pairs_.reserve(count);
    slots_.reserve(std::bit_ceil(4 * (count + 1)));
}

bool EntityPairs::insert(Entity first, Entity second) {
    if (2 * pairs_.size() >= slots_.size()) {
        index();
    }
    std::uint32_t& slot = slot_for({first, second});
    if (slot != 0) {
        return false;
    }
    pairs_.emplace_back(first, second);
    slot = static_cast<std::uint32_t>(pairs_.size());
    return true;
}

void EntityPairs::index() {
    slots_.assign(std::bit_ceil(3 * (pairs_.size() + 1)), 0);
    std::uint32_t place = 0;
    for (const Pair& pair : pairs_) {
        slot_for(pair) = ++place;
    }
}

/// The slot that has the pair, or the empty one where it belongs.
std::uint32_t& EntityPairs::slot_for(const Pair& pair) {
    const std::uint64_t hash =
        Hash{}.add_whole(std::uint64_t{pair.first.index} << 32 | pair.second.index).value();
    for (auto probe = static_cast<std::size_t>(hash ^ hash >> 32);; ++probe) {
        std::uint32_t& slot = slots_[probe & (slots_.size() - 1)];
        if (slot == 0 || pairs_[slot - 1] == pair) {
            return slot;
        }
    }
}

} // namespace flakfall
