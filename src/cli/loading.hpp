#pragma once

#include "cli/options.hpp"
#include "play/game_choice.hpp"

namespace flakfall::cli {

/// Loads and checks the data with no display or sound device, and prints every problem to
/// standard error. Null if any is an error.
std::shared_ptr<const Content> load_headless(const DataSources& sources, Problems& problems);

/// Throws a `UsageError` for a name that the content lacks, or options that do not go together.
play::GameChoice choice_from(const Content& content, const GameOptions& game);

} // namespace flakfall::cli
