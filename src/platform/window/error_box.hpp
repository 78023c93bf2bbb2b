#pragma once

#include <string>
#include <string_view>

namespace flakfall::platform {

/// Shows why the game cannot run in a message box, which blocks until closed. Does nothing unless
/// the game was started from its icon, where nobody sees standard error.
void show_error_box(std::string_view message);

/// The start of a message, in lines that fit a box, which neither wraps nor scrolls.
std::string fit_to_error_box(std::string_view message);

} // namespace flakfall::platform
