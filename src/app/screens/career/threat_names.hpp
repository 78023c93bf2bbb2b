#pragma once

#include "content/content.hpp"

namespace flakfall::app {

/// What the codex or its boss bar calls a prefab, or else its name in words.
std::string title_of_threat(const Content& content, const Blueprint& prefab);

} // namespace flakfall::app
