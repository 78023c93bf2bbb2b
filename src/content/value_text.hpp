#pragma once

#include "core/field.hpp"

namespace flakfall {

constexpr std::size_t longest_text = 200; ///< Counted in letters, not bytes.

/// Describes what a field accepts, for a message or the reference: `a number from 0 to 100
/// (units)`.
std::string describe_expected(const Field& field);

/// Formats a colour as `#rrggbb` if it is opaque, and otherwise as `#rrggbbaa`.
std::string write_color(Color color);

/// Text as it is written in TOML, in quotes.
std::string write_text(std::string_view text);

/// One part of a key as it is written in TOML: in quotes only if it must be.
std::string write_key(std::string_view key);

/// A value as it is written in TOML.
std::string write_value(const Field& field, const Value& value, const NameBook& names);

} // namespace flakfall
