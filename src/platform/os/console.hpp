#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace flakfall::platform {

/// The command-line arguments in UTF-8, without the program's own name.
std::vector<std::string> program_arguments(int argc, const char* const* argv);

/// Finds the standard streams. Call it before any file is opened, which might otherwise take the
/// place of a closed one, and receive its text.
void connect_standard_streams();

/// Keeps the program alive when whatever reads its output has gone.
void survive_broken_pipes();

/// Writes to standard error. Text that cannot be written is dropped.
void print_error(std::string_view text);

/// Writes to standard output, and flushes. Throws a `PlatformError` if this or any earlier text was
/// lost.
void print_output(std::string_view text);

/// Whether a person is watching standard error.
bool errors_go_to_terminal();

/// Whether the game was started from its icon, so that nobody will read standard error.
bool errors_go_unread();

} // namespace flakfall::platform
