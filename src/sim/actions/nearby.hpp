#pragma once

#include "sim/components/hitbox.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Finds entities by where their hitboxes are. It uses the world's grid, so one system at a time
/// may have one. It notes the places at its first search, and what it gives is good until the next.
class Surroundings {
public:
    static constexpr std::size_t most_found = 1000;

    explicit Surroundings(World& world) : world_(world) {}

    /// Those of a side whose centres are within the radius, the nearest first. Only the first
    /// `most`.
    std::span<const Nearby> around(Circle circle, Side side, Entity except, std::size_t most);

    /// Those of a side whose hitboxes come within `margin` of a path, in the order that it meets
    /// them. The distance is the share of the way.
    std::span<const Nearby> along(Vec2 from, Vec2 to, float margin, Side side, Entity except);

private:
    enum class Noted { nothing, centres, hitboxes };

    /// False if there is no work left to search with.
    bool begin_search(Noted needed);
    bool qualifies(Entity entity, Side side, Entity except) const;
    /// Puts an entity in its place among the first `most`, unless it is there.
    void keep(Entity entity, float distance, std::size_t most);

    World& world_;
    Noted noted_ = Noted::nothing;
};

} // namespace flakfall
