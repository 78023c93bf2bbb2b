#include "ecs/entity_manager.hpp"

namespace flakfall {

EntityManager::EntityManager() {
    const auto make_room = [](auto&... lists) { (lists.reserve(usual_room), ...); };
    make_room(generations_, serials_, free_slots_, maps_with_holes_, moving_);
}

EntityManager::EntityManager(const EntityManager& other)
    : generations_(other.generations_), serials_(other.serials_), free_slots_(other.free_slots_),
      maps_(other.maps_.size()), maps_with_holes_(other.maps_with_holes_),
      ids_in_use_(other.ids_in_use_), orderings_(other.orderings_),
      next_serial_(other.next_serial_), reversed_(other.reversed_) {
    for (const std::size_t id : ids_in_use_) {
        maps_[id] = other.maps_[id]->clone();
    }
    close_holes();
}

void EntityManager::adopt_map(std::size_t id, std::unique_ptr<SparseIndex> (*make)()) {
    ids_in_use_.push_back(id);
    maps_.resize(std::max(maps_.size(), id + 1));
    maps_[id] = make();
}

void EntityManager::destroy(Entity entity) {
    if (!alive(entity)) {
        return;
    }
    for (const std::size_t id : ids_in_use_) {
        SparseIndex& map = *maps_[id];
        if (!map.is_stored(entity.index)) {
            continue;
        }
        if (queries_ > 0) {
            vacate(id, entity.index);
        } else {
            map.erase(entity.index);
        }
    }
    // Generation 0 belongs to the default handle, and is skipped when the count wraps.
    generations_[entity.index] = std::max(entity.generation + 1, 1U);
    free_slots_.push_back(entity.index);
    ++changes_;
}

void EntityManager::remove_all(std::size_t id) {
    const SparseIndex* map = id < maps_.size() ? maps_[id].get() : nullptr;
    const QueryScope scope{*this};
    for (std::uint32_t position = 0; map != nullptr && position < map->packed_size(); ++position) {
        if (const Entity owner = map->owner(position);
            owner != Entity{} && map->is_on(owner.index)) {
            vacate(id, owner.index);
        }
    }
}

void EntityManager::vacate(std::size_t id, std::uint32_t slot) {
    SparseIndex& map = *maps_[id];
    if (map.holes().empty()) {
        maps_with_holes_.push_back(id);
    }
    map.vacate(slot);
    ++changes_;
    if (queries_ == 0) {
        close_holes();
    }
}

void EntityManager::close_holes() {
    for (const Ordering& ordering : orderings_) {
        for (const std::size_t id : ordering) {
            const SparseIndex& map = *maps_[id];
            std::ranges::copy_if(map.holes(), std::back_inserter(moving_),
                                 [&](std::uint32_t hole) { return hole < map.lined_up; });
        }
        // Highest position first, so that no hole is swapped away before its own turn.
        std::ranges::sort(moving_, std::greater{});
        moving_.erase(std::unique(moving_.begin(), moving_.end()), moving_.end());
        for (const std::size_t id : ordering) {
            for (const std::uint32_t position : moving_) {
                maps_[id]->take_out_of_line(position);
            }
        }
        moving_.clear();
    }
    for (const std::size_t id : maps_with_holes_) {
        maps_[id]->close_holes();
    }
    maps_with_holes_.clear();
}

void EntityManager::line_up() {
    expect(queries_ == 0, "line_up: a query is running");
    for (const Ordering& ordering : orderings_) {
        const auto size_of = [&](std::size_t id) { return maps_[id]->packed_size(); };
        const SparseIndex& shortest = *maps_[std::ranges::min(ordering, {}, size_of)];
        // A few at a time, so that what has been looked up is still in the cache when it moves.
        for (std::uint32_t next = shortest.lined_up; next < shortest.packed_size();
             moving_.clear()) {
            for (; next < shortest.packed_size() && moving_.size() < usual_room; ++next) {
                moving_.push_back(shortest.owner(next).index);
            }
            for (const std::size_t id : ordering) {
                if (const SparseIndex& map = *maps_[id]; &map != &shortest) {
                    std::erase_if(moving_,
                                  [&](std::uint32_t slot) { return !map.is_stored(slot); });
                }
            }
            for (const std::size_t id : ordering) {
                maps_[id]->take_into_line(moving_);
            }
        }
    }
}

} // namespace flakfall
