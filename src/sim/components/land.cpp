#include "sim/components/land.hpp"

#include "core/accepts.hpp"

#include <algorithm>

namespace flakfall {
namespace {

void settle_land(const Land& /*before*/, Land& land) {
    measure_land(land);
}

} // namespace

template <>
const Fields& fields_of<Land>() {
    static const Fields fields{
        setting<&Land::points>(
            "points", required(accepts::position()),
            "The corners of the polygon, in order around it, in the field's units."),
        look<&Land::color>("color", {}, "The colour of the land near its surface."),
        look<&Land::shade>("shade", {}, "The colour deep inside the land."),
        look<&Land::edge>("edge", {}, "The colour of the land's outline."),
    };
    return fields;
}

void measure_land(Land& land) {
    Vec2 least = land.points.empty() ? Vec2{} : land.points[0];
    Vec2 most = least;
    for (const Vec2 point : land.points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    land.bounds = {least, most - least};
}

ComponentType land_component() {
    return describe<Land, measure_land, settle_land>({
        .name = "land",
        .help = "A solid polygon that stays where its points are. Shots burst on it, beams end at "
                "it, warheads go off on it, and enemies that fly rise over it. A place's `land` is "
                "made of these; a prefab with one is land for as long as it lives.",
        .fields = fields_of<Land>(),
    });
}

} // namespace flakfall
