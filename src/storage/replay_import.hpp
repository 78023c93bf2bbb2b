#pragma once

#include "storage/records.hpp"

namespace flakfall::storage {

/// Adds another profile's finished or suspended games, less those that `records` holds already, up
/// to the same tick or a later one. Gives how many were added. Throws a `PlatformError` if one
/// cannot be written.
int import_replays(Records& records, ReplayStore::Kind kind, std::vector<Replay> games);

} // namespace flakfall::storage
