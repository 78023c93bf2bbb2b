#include "ecs/entity_manager.hpp"

namespace flakfall {

Entity EntityManager::occupy_slot() {
    auto index = static_cast<std::uint32_t>(slots_.size());
    if (free_slots_.empty()) {
        slots_.emplace_back();
    } else {
        index = free_slots_.back();
        free_slots_.pop_back();
    }
    slots_[index].serial = next_serial_++;
    return {index, slots_[index].generation};
}

void EntityManager::destroy(Entity entity) {
    if (!alive(entity)) {
        return;
    }
    for (const OwnedMap& owned : maps_) {
        if (owned.map && owned.map->is_stored(entity.index)) {
            vacate(*owned.map, entity.index);
        }
    }
    // Generation 0 belongs to the default handle, and is skipped when the count wraps.
    slots_[entity.index].generation = std::max(entity.generation + 1, 1U);
    free_slots_.push_back(entity.index);
}

void EntityManager::vacate(SparseIndex& map, std::uint32_t slot) {
    if (queries_ > 0 && !map.has_holes()) {
        maps_with_holes_.push_back(&map);
    }
    map.vacate(slot);
    if (queries_ == 0) {
        map.close_holes();
    }
}

void EntityManager::close_holes() {
    for (SparseIndex* map : maps_with_holes_) {
        map->close_holes();
    }
    maps_with_holes_.clear();
}

void EntityManager::sort_ordered_from(std::size_t first) const {
    std::sort(ordered_.begin() + static_cast<std::ptrdiff_t>(first), ordered_.end(),
              [&](Entity a, Entity b) { return slots_[a.index].serial < slots_[b.index].serial; });
}

} // namespace flakfall
