#pragma once

#include "content/content.hpp"

namespace flakfall::app {

/// A prefab's title from the codex or its boss bar, or else its name in words.
std::string title_of_threat(const Content& content, const Blueprint& prefab);

} // namespace flakfall::app
