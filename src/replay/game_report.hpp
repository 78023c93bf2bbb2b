#pragma once

#include "sim/world.hpp"

#include <nlohmann/json_fwd.hpp>

namespace flakfall {

/// One line of JSON about a game. `dump` adds every entity, and `details` adds cards, kills and
/// waves.
std::string report_game(const World& world, bool dump, bool details = false);

/// Converts a number to JSON, writing whole numbers without a decimal point.
nlohmann::ordered_json number_to_json(double number);

nlohmann::ordered_json value_to_json(const Field& field, const Value& value, const NameBook& names);

} // namespace flakfall
