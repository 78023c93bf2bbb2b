#pragma once

#include "content/content.hpp"
#include "replay/playback.hpp"
#include "text/message.hpp"

#include <optional>

namespace flakfall {

/// What a player is told if `content` lacks the art of something in a recorded game: the mods that
/// are missing, where the replay names them. `playback` must be at its first tick.
std::optional<text::Message> describe_missing_art(const Playback& playback, const Content& content);

} // namespace flakfall
