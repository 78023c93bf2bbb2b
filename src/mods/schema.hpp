#pragma once

#include <string>

namespace flakfall::mods {

/// A JSON Schema of one TOML file of the data, for editors. No key is required, as a mod gives only
/// what it changes.
std::string data_schema();

} // namespace flakfall::mods
