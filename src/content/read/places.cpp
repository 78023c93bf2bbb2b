#include "content/read/places.hpp"

#include "content/read/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

namespace flakfall {
namespace {

Place read_place(Reader& reader, Name name, const Node& definition) {
    Place place =
        read_with_overrides<Place>(reader, definition, {name}, {"extends", "land", "props"});
    reader.for_each_table(definition.find("land"), [&](std::string_view key, const Node& shape) {
        const Land land = reader.read<Land>(shape, {reader.names.add(key)});
        if (const Node* points = shape.find("points");
            points != nullptr && !points->items.empty() && points->items.size() < 3) {
            reader.problems.error(
                points->place, fmt::format("{} has fewer than three points", excerpt(shape.path)),
                "Give every corner of the polygon, as in [[560, 660], [640, 380], [720, 660]].");
        } else if (place.land.size() == most_land_shapes) {
            reader.problems.error(shape.key_place,
                                  fmt::format("{} has more than {} shapes of land",
                                              excerpt(definition.path), most_land_shapes),
                                  "Join some of them, or leave some out.");
        } else {
            place.land.push_back(land);
        }
    });
    reader.for_each_table(definition.find("props"), [&](std::string_view key, const Node& prop) {
        place.props.push_back(reader.read<PlaceProp>(prop, {reader.names.add(key)}));
    });
    return place;
}

} // namespace

std::vector<Place> read_places(Reader& reader) {
    std::vector<Place> places;
    reader.for_each_definition("place", [&](Name name, const Node& definition) {
        places.push_back(read_place(reader, name, definition));
    });
    std::ranges::stable_sort(places, {}, &Place::rank);
    return places;
}

} // namespace flakfall
