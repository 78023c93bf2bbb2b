#pragma once

#include "text/error.hpp"

#include <string>
#include <string_view>

namespace flakfall::missions {

// The outside of a share code: how its parts become one line of text. docs/stored-data.md has the
// format.

constexpr std::size_t most_code_letters = 64'000;
constexpr std::size_t most_code_kibibytes =
    256; ///< The limit for a code's parts when they are unpacked.

/// Thrown when a code cannot be made or opened. The message has the cause and the fix.
struct ShareError : text::Error {
    using text::Error::Error;
};

struct CodeParts {
    std::string toml;
    std::string attempt; ///< From `pack_attempt`.
};

/// Throws a `ShareError` if the parts are past a code's limits.
std::string write_code(const CodeParts& parts);

/// Whether text has a share code in it, of any version and however damaged.
bool has_code(std::string_view text);

/// Reads the code in a link or a message, ignoring spaces and line breaks. Throws a `ShareError`.
CodeParts read_code(std::string_view text);

/// Base64 with the letters for URLs, and no padding.
std::string to_letters(std::string_view bytes);

/// Reads what `to_letters` wrote, up to the first letter that it does not use.
std::string from_letters(std::string_view letters);

} // namespace flakfall::missions
