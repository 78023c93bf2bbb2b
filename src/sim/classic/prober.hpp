#pragma once

#include "sim/world.hpp"

#include <optional>

namespace flakfall {

struct Prober {
    int reach = 0;
    int diagonal = 0;
    int mark_size = 0;
    int climbs_from = 1;
    Vec2 near_margin{};
    Vec2 far_margin{};
};

ComponentType prober_component();

/// The step that takes a prober toward a gap; nothing if it should step as usual.
std::optional<Vec2> find_way_round(World& world, Entity entity);

} // namespace flakfall
