#pragma once

#include "core/name.hpp"

#include <vector>

namespace flakfall {

/// On each turret and city that the mode stood on the field.
struct Site {
    bool is_city = false;
    std::size_t index = 0; ///< Among the cities or among the turrets, from the left.
};

/// On what a place's `props` put on the field.
struct Prop {
    Name name{}; ///< The prop's key in its place.
};

/// A turret or a city for which the present place has no room.
struct Stowed {
    bool is_city = false;
    Name prefab{};
    int health = 0;
    int ammo = 0;
};

/// On the director: the place as it was set up on the field.
struct Terrain {
    Name place{};
    std::uint64_t layout = 0; ///< A hash of the place's sites, land and props.
    int since_wave = 0;
    std::vector<Stowed> stowed{};
};

} // namespace flakfall
