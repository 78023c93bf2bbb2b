#pragma once

#include "replay/playback.hpp"

#include <array>
#include <filesystem>

namespace flakfall::storage {

/// Each suspended run has a journal and a backup of that journal, in the same folder.
inline constexpr std::array journal_suffixes{".journal", ".journal.backup"};
constexpr std::uint64_t most_journal_mebibytes = 128;

// The functions below throw a `std::runtime_error` that names the file, the cause and the fix.

/// Throws if `path` is an existing file other than a replay, which must not be overwritten.
void refuse_other_than_replay(const std::filesystem::path& path);

/// Throws if the game is too large to be written.
void check_recordable(const std::filesystem::path& path, const Replay& replay);

/// The replay of the file at `path`, continued by the journal beside it if there is one.
Replay with_journal(Replay replay, const std::filesystem::path& path);

void write_replay_file(const std::filesystem::path& path, const Replay& replay);

/// Reads a replay file and its journal for playback. The game takes its looks from `local`, if
/// given.
Playback open_replay_file(const std::filesystem::path& path, const Rules* local);

/// Plays to the end, and throws if the game differs from its recording.
void verify(Playback& playback, const std::filesystem::path& path);

} // namespace flakfall::storage
