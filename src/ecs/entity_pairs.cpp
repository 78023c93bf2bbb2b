#include "ecs/entity_pairs.hpp"

#include <bit>

namespace flakfall {

void EntityPairs::reserve(std::size_t count) {
    pairs_.reserve(count);
    slots_.reserve(std::bit_ceil(4 * (count + 1)));
}

bool EntityPairs::insert(Entity first, Entity second) {
    if (2 * slots_taken_ >= slots_.size()) {
        index();
    }
    Pair& slot = slot_for({first, second});
    if (slot.first != Entity{}) {
        return false;
    }
    slot = pairs_.emplace_back(first, second);
    ++slots_taken_;
    return true;
}

void EntityPairs::index() {
    slots_.assign(std::bit_ceil(4 * (pairs_.size() + 1)), {});
    slots_taken_ = pairs_.size();
    for (const Pair& pair : pairs_) {
        slot_for(pair) = pair;
    }
}

/// The slot that has the pair, or the empty one where it belongs.
EntityPairs::Pair& EntityPairs::slot_for(const Pair& pair) {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    const auto number = [](Entity entity) {
        return std::uint64_t{entity.generation} << 24 ^ entity.index;
    };
    const std::uint64_t hash =
        (number(pair.first) * golden_ratio + number(pair.second)) * golden_ratio;
    for (auto probe = static_cast<std::size_t>(hash >> 32);; ++probe) {
        Pair& slot = slots_[probe & (slots_.size() - 1)];
        if (slot.first == Entity{} || slot == pair) {
            return slot;
        }
    }
}

} // namespace flakfall
