#pragma once

#include <string>
#include <string_view>

namespace flakfall::platform {

/// Tells someone who started the game from its icon, and so sees no standard error, why it cannot
/// run. It waits for them, so it does nothing for anyone else.
void show_error_box(std::string_view message);

/// The start of a message, in lines that fit a box, which neither wraps nor scrolls.
std::string fit_to_error_box(std::string_view message);

} // namespace flakfall::platform
