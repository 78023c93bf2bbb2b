#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/place.hpp"

#include <vector>

namespace flakfall {

/// Every `[place.NAME]`, by rank.
std::vector<Place> read_places(Reader& reader);

} // namespace flakfall
