#pragma once

#include "core/color.hpp"

#include <optional>
#include <string_view>

namespace flakfall::platform {

/// Parses a CSS colour: a name, 3 to 8 hexadecimal digits after `#`, `rgb()` or `rgba()`. Returns
/// nothing for anything else.
std::optional<Color> read_css_color(std::string_view written);

} // namespace flakfall::platform
