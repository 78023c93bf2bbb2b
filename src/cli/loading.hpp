#pragma once

#include "cli/options.hpp"
#include "play/game_choice.hpp"

namespace flakfall::cli {

/// Loads and checks the data with no display or sound device, and prints every problem to standard
/// error. Returns null if there is an error.
std::shared_ptr<const Content> load_headless(const DataSources& sources, Problems& problems);

/// The game that the options ask for. Throws a `UsageError` for a name that the content lacks, or
/// for options that conflict.
play::GameChoice choice_from(const Content& content, const GameOptions& game);

} // namespace flakfall::cli
