#pragma once

#include "content/content.hpp"

namespace flakfall::mods {

/// The problems whose place is in one of the mod's files.
std::vector<Problem> problems_in(const Mod& mod, const Problems& problems);
bool has_errors_in(const Mod& mod, const Problems& problems);

/// Something that `other` adds to the game and that one of the problems of `mod` names, such as
/// `prefab.dragon`.
std::optional<std::string> named_addition(const Mod& other, const std::vector<Problem>& problems,
                                          const Mod& mod, const Content& content);

} // namespace flakfall::mods
