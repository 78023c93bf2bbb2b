#pragma once

#include "replay/playback.hpp"

#include <filesystem>

namespace flakfall {

// Each of these throws a `std::runtime_error` that names the file, the cause and the fix.

void write_replay_file(const std::filesystem::path& path, const Replay& replay);

/// With `local` rules, the game has their looks.
Playback open_replay_file(const std::filesystem::path& path, const Rules* local);

/// Plays to the end, and throws if the game differs from its recording.
void verify(Playback& playback, const std::filesystem::path& path);

} // namespace flakfall
