#pragma once

#include "replay/bytes.hpp"
#include "replay/replay.hpp"

namespace flakfall {

constexpr std::string_view replay_signature = "Flakfall replay\n";

/// Of the notes, of the rules, and of each change to them.
constexpr std::size_t most_text_mebibytes = 16;
constexpr std::uint64_t most_body_mebibytes = 64;
/// Of the file. Packing can add a little.
constexpr std::uint64_t most_replay_mebibytes = most_body_mebibytes + 1;

/// The replay is sound as far as can be told, and in a later format.
struct NewerReplay : ReplayError {
    using ReplayError::ReplayError;
};

/// The bytes of a replay file. docs/stored-data.md describes them. Throws a `ReplayError`
/// rather than give what `unpack_replay` would refuse for its size.
std::string pack_replay(const Replay& replay);

/// Throws a `ReplayError`. It does not read the rules.
Replay unpack_replay(std::string_view bytes);

/// A journal continues a replay, so that saving a long game need not write all of it again. This is
/// its entry for a part that begins at `from`.
std::string journal_entry(const ReplayEnd& from, const Replay& part);

/// Joins each entry that begins where the replay ends, up to the first that is cut off or damaged.
void follow_journal(Replay& replay, std::string_view journal);

} // namespace flakfall
