#pragma once

#include "storage/records.hpp"

namespace flakfall::storage {

/// Adds another profile's finished or suspended games, except those that `records` already holds up
/// to the same tick or later. Returns how many were added. Throws a `PlatformError` if one cannot
/// be written.
int import_replays(Records& records, ReplayStore::Kind kind, std::vector<Replay> games);

} // namespace flakfall::storage
