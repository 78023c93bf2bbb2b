#pragma once

#include "replay/playback.hpp"

#include <array>
#include <filesystem>

namespace flakfall::storage {

/// A suspended run's journal lies beside it, twice.
inline constexpr std::array journal_suffixes{".journal", ".journal.backup"};
constexpr std::uint64_t most_journal_mebibytes = 128;

// Each of these throws a `std::runtime_error` that names the file, the cause and the fix.

/// Throws if a file is there that `write_replay_file` would not replace.
void refuse_other_than_replay(const std::filesystem::path& path);

/// Throws if the game is too large to be written.
void check_recordable(const std::filesystem::path& path, const Replay& replay);

/// The replay of the file at `path`, continued by the journal beside it if there is one.
Replay with_journal(Replay replay, const std::filesystem::path& path);

void write_replay_file(const std::filesystem::path& path, const Replay& replay);

/// With `local` rules, the game has their looks.
Playback open_replay_file(const std::filesystem::path& path, const Rules* local);

/// Plays to the end, and throws if the game differs from its recording.
void verify(Playback& playback, const std::filesystem::path& path);

} // namespace flakfall::storage
