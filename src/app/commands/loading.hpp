#pragma once

#include "app/options.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Loads and checks the data with no display or sound device, and prints every problem to
/// standard error. Null if any is an error.
std::shared_ptr<const Content> load_headless(const DataSources& sources, Problems& problems);

// These throw a `UsageError` for a name that the content lacks.

Setup chosen_setup(const Content& content, const GameOptions& game);

/// Null if no bot is asked for.
const BotSkill* chosen_bot(const Content& content, const GameOptions& game);

} // namespace flakfall
