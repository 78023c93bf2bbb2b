#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/overrides.hpp"
#include "sim/rules/status.hpp"

namespace flakfall {

/// Reads the `set` and `percent` tables of a mode, a wave or the like, with every `set` first.
Overrides read_overrides(Reader& reader, const Node& owner);

/// Reads the `status` table. The paths in a status's `set` and `percent` begin at a component.
std::vector<Status> read_statuses(Reader& reader);

/// Reads a struct's fields and its `overrides` from one table.
template <typename Record>
Record read_with_overrides(Reader& reader, const Node& table, Record record = {},
                           Words other_keys = {}) {
    std::ranges::copy(reader.override_keys(), std::back_inserter(other_keys));
    record = reader.read(table, std::move(record), other_keys);
    record.overrides = read_overrides(reader, table);
    return record;
}

} // namespace flakfall
