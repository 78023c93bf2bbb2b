#pragma once

#include <string_view>

namespace flakfall {

/// Call it before any file is opened: that file would otherwise take the place of a closed
/// standard stream, and receive its text.
void occupy_closed_streams();

/// Keeps the program alive when whatever reads its output has gone.
void survive_broken_pipes();

/// To standard error. Text that cannot be written is dropped.
void print_error(std::string_view text);

/// To standard output, at once. Throws a `PlatformError` if this or any earlier text was lost.
void print_output(std::string_view text);

/// Whether a person is watching standard error.
bool errors_go_to_terminal();

} // namespace flakfall
