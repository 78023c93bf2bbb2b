#pragma once

#include "sim/components/hitbox.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Finds entities by where their hitboxes are. Uses the world's grid, so only one system at a time
/// may have one. Positions are those at the first search, and a result is valid until the next.
class Surroundings {
public:
    static constexpr std::size_t most_found = 1000;

    explicit Surroundings(World& world) : world_(world) {}

    /// Up to `most` entities of a side whose centres are within the circle, the nearest first.
    std::span<const Nearby> around(Circle circle, Side side, Entity except, std::size_t most);

    /// Up to `most` entities of a prefab whose centres are within the circle, the nearest first.
    /// They need no hitbox.
    std::span<const Nearby> around(Circle circle, Name prefab, Entity except, std::size_t most);

    /// The entities of a side whose hitboxes come within `margin` of a path, in order along it.
    /// Each result's `distance` is the share of the path, from 0 to 1.
    std::span<const Nearby> along(Vec2 from, Vec2 to, float margin, Side side, Entity except);

private:
    /// What the grid holds. `centres` are of entities with a hitbox, and `all_centres` of any.
    enum class Noted { nothing, centres, all_centres, hitboxes };

    template <typename Qualifies>
    std::span<const Nearby> nearest(Noted needed, Circle circle, std::size_t most,
                                    Qualifies is_wanted);

    /// Fills the grid if needed, and clears the results. False if the tick's checks are used up.
    bool begin_search(Noted needed);
    bool qualifies(Entity entity, Side side, Entity except) const;
    /// Inserts an entity into the sorted results, unless already there, and keeps the first `most`.
    void keep(Entity entity, float distance, std::size_t most);

    World& world_;
    Noted noted_ = Noted::nothing;
};

} // namespace flakfall
