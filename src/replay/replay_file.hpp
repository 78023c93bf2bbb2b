#pragma once

#include "replay/bytes.hpp"
#include "replay/replay.hpp"

namespace flakfall {

constexpr std::string_view replay_signature = "Flakfall replay\n";

/// The size limit for a replay's notes, for its rules, and for each change to the rules.
constexpr std::size_t most_text_mebibytes = 16;
constexpr std::uint64_t most_body_mebibytes = 64;
/// The size limit for a replay file. Compression can add a little to the body.
constexpr std::uint64_t most_replay_mebibytes = most_body_mebibytes + 1;

/// Thrown for a replay in a later format than this version reads.
struct NewerReplay : ReplayError {
    using ReplayError::ReplayError;
};

/// Encodes a replay file, as docs/stored-data.md describes. Throws a `ReplayError` if the result
/// would be too large for `unpack_replay`.
std::string pack_replay(const Replay& replay);

/// Decodes and migrates a replay file, without parsing its rules. Throws a `ReplayError`.
Replay unpack_replay(std::string_view bytes);

/// Encodes the journal entry for a part that begins at `from`. A journal continues a replay, so
/// that saving a long game need not rewrite all of it.
std::string journal_entry(const ReplayEnd& from, const Replay& part);

/// Joins each entry that begins where the replay ends, up to the first that is cut off or damaged.
void follow_journal(Replay& replay, std::string_view journal);

} // namespace flakfall
