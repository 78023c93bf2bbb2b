#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/overrides.hpp"
#include "sim/rules/status.hpp"

namespace flakfall {

/// The `set` and `percent` tables within a mode, a wave or the like. Every `set` comes first.
Overrides read_overrides(Reader& reader, const Node& owner);

/// The paths of a status's `set` and `percent` begin at a component.
std::vector<Status> read_statuses(Reader& reader);

/// A struct that has both fields and `overrides`.
template <typename Record>
Record read_with_overrides(Reader& reader, const Node& table, Record record = {},
                           Words other_keys = {}) {
    std::ranges::copy(reader.override_keys(), std::back_inserter(other_keys));
    record = reader.read(table, std::move(record), other_keys);
    record.overrides = read_overrides(reader, table);
    return record;
}

} // namespace flakfall
