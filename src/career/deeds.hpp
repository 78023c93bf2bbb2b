#pragma once

#include "content/content.hpp"
#include "replay/replay.hpp"
#include "storage/career.hpp"

namespace flakfall::career {

/// What a finished game adds to the career. An unscored game adds nothing, and a game without a
/// battery counts toward no single-run goal.
storage::CareerRecord deeds_in(const World& world, const GameNotes& notes, const Content& content);

} // namespace flakfall::career
