#pragma once

#include "core/field.hpp"

#include <memory>
#include <string>

namespace flakfall {

/// A kind of table in the data, other than a component's.
struct DataTable {
    std::string_view chapter;
    /// The key paths at which the table may appear. A word in capitals is any name, and NUMBER any
    /// number.
    std::vector<std::string> paths;
    const Fields* fields = nullptr;
    std::shared_ptr<const void> defaults;
    bool has_overrides = false;
};

/// Every kind of table, for the key reference and the schema, in the reference's order.
std::vector<DataTable> data_tables();

} // namespace flakfall
