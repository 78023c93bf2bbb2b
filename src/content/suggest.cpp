#include "content/suggest.hpp"

#include "core/utf8.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <utility>

namespace flakfall {
namespace {

constexpr std::size_t longest_word = 64;
constexpr std::size_t most_listed = 100; ///< Enough to list every component.

/// The number of letters to add, drop, change or swap to turn one word into the other, capped at
/// `enough`.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t enough) {
    if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) >= enough) {
        return enough;
    }
    // A word can grow when it is put in lower case.
    using Row = std::array<std::uint8_t, 2 * longest_word + 1>;
    std::array<Row, 3> rows{};
    std::iota(rows[0].begin(), rows[0].begin() + std::ssize(b) + 1, 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        Row& row = rows[i % 3];
        const Row& above = rows[(i + 2) % 3];
        const Row& two_above = rows[(i + 1) % 3];
        std::uint8_t least = row[0] = static_cast<std::uint8_t>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            int edits = std::min(
                {above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                edits = std::min(edits, two_above[j - 2] + 1);
            }
            row[j] = static_cast<std::uint8_t>(edits);
            least = std::min(least, row[j]);
        }
        if (least >= enough) {
            return enough;
        }
    }
    return rows[a.size() % 3][b.size()];
}

} // namespace

std::optional<std::string_view> closest_word(std::string_view word, const Words& known) {
    const std::string wanted = lower_case(word.substr(0, longest_word));
    std::optional<std::string_view> closest;
    std::size_t least = wanted.size() / 3 + 1 + (wanted.size() < 3 ? 1 : 0);
    for (const std::string_view candidate : known) {
        const std::size_t edits =
            edit_distance(wanted, lower_case(candidate.substr(0, longest_word)), least);
        if (edits < least) {
            least = edits;
            closest = candidate;
        }
    }
    return closest;
}

std::string suggest(std::string_view word, const Words& known) {
    if (const auto closest = closest_word(word, known)) {
        return fmt::format("Did you mean \"{}\"?", *closest);
    }
    if (known.empty()) {
        return "Nothing is expected here: remove it.";
    }
    const auto listed = static_cast<std::ptrdiff_t>(std::min(known.size(), most_listed));
    return fmt::format(
        "Expected one of: {}{}", fmt::join(known.begin(), known.begin() + listed, ", "),
        known.size() > most_listed ? fmt::format(", and {} more.", known.size() - most_listed)
                                   : ".");
}

} // namespace flakfall
