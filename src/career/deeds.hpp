#pragma once

#include "content/content.hpp"
#include "replay/replay.hpp"
#include "storage/career.hpp"

namespace flakfall::career {

/// What a finished game adds to the career. An unscored game adds nothing, and a game without a
/// battery counts only toward the single-run goals that name its mode.
storage::CareerRecord deeds_in(const World& world, const GameNotes& notes, const Content& content);

} // namespace flakfall::career
