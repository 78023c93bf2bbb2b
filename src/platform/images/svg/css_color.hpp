#pragma once

#include "core/color.hpp"

#include <optional>
#include <string_view>

namespace flakfall::platform {

/// A name, 3 to 8 hexadecimal digits after `#`, `rgb()` or `rgba()`. Nothing for anything else.
std::optional<Color> read_css_color(std::string_view written);

} // namespace flakfall::platform
