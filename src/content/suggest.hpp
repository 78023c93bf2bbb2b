#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flakfall {

using Words = std::vector<std::string_view>;

/// The word that a misspelt one most likely meant, if any is close.
std::optional<std::string_view> closest_word(std::string_view word, const Words& known);

/// Advice for an unknown word: `Did you mean "speed"?`, or else a list of the known words.
std::string suggest(std::string_view word, const Words& known);

} // namespace flakfall
