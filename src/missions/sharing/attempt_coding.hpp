#pragma once

#include "missions/attempt.hpp"

#include <string>
#include <string_view>

namespace flakfall::missions {

/// An attempt as bytes. Ticks in which the player does nothing new take no room.
std::string pack_attempt(const Attempt& attempt);

/// Like `pack_attempt`, but leaves out the aim between shots, which is most of a person's input, if
/// the mission then has the same result.
std::string pack_attempt_tightly(const PlayableMission& mission, const Attempt& attempt);

/// An attempt as text, to be stored.
std::string write_attempt(const PlayableMission& mission, const Attempt& attempt);

/// Reads what `write_attempt` wrote. Empty for any other text.
Attempt read_attempt(std::string_view text);

/// Throws a `ReplayError` if the bytes are damaged, or last longer than `longest_attempt`.
Attempt unpack_attempt(std::string_view bytes);

} // namespace flakfall::missions
