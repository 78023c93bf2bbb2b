#include "ecs/entity_manager.hpp"

namespace flakfall {

EntityManager::EntityManager() {
    const auto make_room = [](auto&... lists) { (lists.reserve(usual_room), ...); };
    make_room(generations_, serials_, free_slots_, maps_with_holes_, moving_, gaps_, ordered_);
}

void EntityManager::adopt_map(std::size_t id, std::unique_ptr<SparseIndex> (*make)()) {
    ids_in_use_.push_back(id);
    maps_.resize(std::max(maps_.size(), id + 1));
    maps_[id].map = make();
}

void EntityManager::destroy(Entity entity) {
    if (!alive(entity)) {
        return;
    }
    for (const std::size_t id : ids_in_use_) {
        SparseIndex& map = *maps_[id].map;
        if (!map.is_stored(entity.index)) {
            continue;
        }
        if (queries_ > 0) {
            vacate(map, entity.index);
        } else {
            map.erase(entity.index);
        }
    }
    // Generation 0 belongs to the default handle, and is skipped when the count wraps.
    generations_[entity.index] = std::max(entity.generation + 1, 1U);
    free_slots_.push_back(entity.index);
}

void EntityManager::vacate(SparseIndex& map, std::uint32_t slot) {
    if (map.holes().empty()) {
        maps_with_holes_.push_back(&map);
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
            const SparseIndex& map = *maps_[id].map;
            std::ranges::copy_if(map.holes(), std::back_inserter(moving_),
                                 [&](std::uint32_t hole) { return hole < map.lined_up; });
        }
        // From the last down, so that none of them is swapped before its own turn.
        std::ranges::sort(moving_, std::greater{});
        moving_.erase(std::unique(moving_.begin(), moving_.end()), moving_.end());
        for (const std::size_t id : ordering) {
            for (const std::uint32_t position : moving_) {
                maps_[id].map->take_out_of_line(position);
            }
        }
        moving_.clear();
    }
    for (SparseIndex* map : maps_with_holes_) {
        map->close_holes();
    }
    maps_with_holes_.clear();
}

void EntityManager::line_up() {
    expect(queries_ == 0, "line_up: a query is running");
    for (const Ordering& ordering : orderings_) {
        const auto size_of = [&](std::size_t id) { return maps_[id].map->packed_size(); };
        const SparseIndex& shortest = *maps_[std::ranges::min(ordering, {}, size_of)].map;
        // A few at a time, so that what has been looked up is still in the cache when it moves.
        for (std::uint32_t next = shortest.lined_up; next < shortest.packed_size();
             moving_.clear()) {
            for (; next < shortest.packed_size() && moving_.size() < usual_room; ++next) {
                moving_.push_back(shortest.owner(next).index);
            }
            for (const std::size_t id : ordering) {
                if (const SparseIndex& map = *maps_[id].map; &map != &shortest) {
                    std::erase_if(moving_,
                                  [&](std::uint32_t slot) { return !map.is_stored(slot); });
                }
            }
            for (const std::size_t id : ordering) {
                maps_[id].map->take_into_line(moving_);
            }
        }
    }
}

std::uint32_t EntityManager::lined_up_in(std::span<const SparseIndex* const> maps) const {
    const SparseIndex& first = *maps.front();
    const bool in_step = !reversed_ && std::ranges::all_of(maps, [&](const SparseIndex* map) {
        return map->is_solid() && map->ordering == first.ordering;
    });
    return !in_step ? 0 : maps.size() == 1 ? first.packed_size() : first.lined_up;
}

bool EntityManager::list_gaps(std::span<const SparseIndex* const> excluded,
                              const SparseIndex& owners, std::uint32_t count) {
    constexpr std::uint32_t least_between_gaps = 16;
    const auto size_of = [](const SparseIndex* map) {
        return map != nullptr ? map->packed_size() : 0;
    };
    if (std::ranges::any_of(excluded, [&](const SparseIndex* map) {
            return size_of(map) > count / least_between_gaps;
        })) {
        return false;
    }
    const std::size_t first = gaps_.size();
    for (const SparseIndex* map : excluded) {
        for (std::uint32_t position = 0; position < size_of(map); ++position) {
            if (const Entity entity = map->owner(position); entity != Entity{} &&
                                                            map->is_on(entity.index) &&
                                                            owners.entry(entity.index) < count) {
                gaps_.push_back(owners.entry(entity.index));
            }
        }
    }
    std::ranges::sort(std::span{gaps_}.subspan(first), std::greater{});
    return true;
}

void EntityManager::sort_ordered_from(std::size_t first) const {
    std::ranges::sort(std::span{ordered_}.subspan(first), {}, &Ranked::serial);
}

} // namespace flakfall
