#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace flakfall::text {

/// The plural categories of Unicode's CLDR.
enum class Plural { zero, one, two, few, many, other };

inline constexpr std::array<std::string_view, 6> plural_names{"zero", "one",  "two",
                                                              "few",  "many", "other"};

/// The form that a whole number takes in a language such as "pl" or "pt-BR". A language whose rule
/// is not known here counts as English does.
Plural plural_of(std::string_view code, std::int64_t count);

/// The forms that whole numbers take in a language, in the order of `Plural`.
std::vector<Plural> plural_forms(std::string_view code);

} // namespace flakfall::text
