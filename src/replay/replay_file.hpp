#pragma once

#include "replay/bytes.hpp"
#include "replay/replay.hpp"

namespace flakfall {

constexpr std::uint64_t most_replay_mebibytes = 16;

/// The replay is sound as far as can be told, and in a later format.
struct NewerReplay : ReplayError {
    using ReplayError::ReplayError;
};

/// The bytes of a replay file. docs/stored-data.md describes them.
std::string pack_replay(const Replay& replay);

/// Throws a `ReplayError`. It does not read the rules.
Replay unpack_replay(std::string_view bytes);

} // namespace flakfall
