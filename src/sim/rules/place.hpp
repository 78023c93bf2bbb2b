#pragma once

#include "sim/components/darkness.hpp"
#include "sim/components/entry.hpp"
#include "sim/components/land.hpp"
#include "sim/components/mode.hpp"
#include "sim/components/wind.hpp"
#include "sim/input.hpp"
#include "sim/rules/overrides.hpp"

#include <vector>

namespace flakfall {

/// Something that stands in a place, such as a ship or a searchlight.
struct PlaceProp {
    Name name{};
    Name prefab{};
    Vec2 at{};
};

/// A battlefield, and a layer of overrides.
struct Place {
    Name name{};
    Name title{};
    Name text{};
    int rank = 0;
    bool listed = true;
    Name sky{};
    Name ground{};
    Vec2 field{};
    SmallList<Vec2, most_turrets> turrets{};
    SmallList<Vec2, most_turrets> cities{};
    Wind wind{};
    Darkness darkness{};
    bool is_dark = false;
    Entries entries{};
    Weights threats{};
    SmallList<Name, 16> bosses{};
    Name reward{};
    std::vector<Land> land{};
    std::vector<PlaceProp> props{};
    Overrides overrides{};

    /// Whether the place was drawn for a field like this mode's.
    bool suits(const Mode& mode) const {
        return field == Vec2{} || field == Vec2{mode.field.x, mode.ground};
    }
};

/// Applies a place's scenery, wind, darkness and overrides.
void apply_place(const Place& place, Blueprints& blueprints);

template <>
const Fields& fields_of<Place>();
template <>
const Fields& fields_of<PlaceProp>();

} // namespace flakfall
