#pragma once

namespace flakfall::cli {

/// Runs the command that the arguments name, and gives the exit status.
int run_command_line(int argc, const char* const* argv);

} // namespace flakfall::cli
