#pragma once

#include "sim/world.hpp"

#include <nlohmann/json_fwd.hpp>

namespace flakfall {

/// One line of JSON about a game; with `dump`, every entity too, and with `details` its cards,
/// kills and waves.
std::string report_game(const World& world, bool dump, bool details = false);

/// Whole numbers come out without a point.
nlohmann::ordered_json number_to_json(double number);

nlohmann::ordered_json value_to_json(const Field& field, const Value& value, const NameBook& names);

} // namespace flakfall
