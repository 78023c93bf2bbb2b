#pragma once

#include "content/problem.hpp"
#include "text/message.hpp"

namespace flakfall {

/// A warning as a notice over the game. A skipped mod gets one short sentence. Any other warning is
/// for a modder, and stays in English, with a path in `mods_folder` made relative to that folder.
text::Message notice_of(const Problem& warning, std::string_view mods_folder);

} // namespace flakfall
