#pragma once

#include "content/content.hpp"
#include "replay/replay.hpp"
#include "storage/career.hpp"

namespace flakfall::career {

/// What a finished game adds to a career. One that is not scored adds nothing, and one without a
/// battery counts toward no goal of one run.
storage::CareerRecord deeds_in(const World& world, const GameNotes& notes, const Content& content);

} // namespace flakfall::career
