#pragma once

#include "core/color.hpp"

#include <optional>
#include <string_view>

namespace flakfall {

/// A name, 3 to 8 hexadecimal digits after `#`, `rgb()` or `rgba()`. Nothing for anything else.
std::optional<Color> read_css_color(std::string_view written);

/// The number that a value begins with. With a % after it, that share of `whole`.
double read_css_number(std::string_view written, double whole = 1);

} // namespace flakfall
