#include "content/suggest.hpp"

#include "core/utf8.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace flakfall {
namespace {

constexpr std::size_t longest_word = 64;
constexpr std::size_t most_listed = 30;

/// The letters to add, drop, change or swap with their neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const std::vector<std::size_t> two_above = std::exchange(above, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::optional<std::string_view> closest_word(std::string_view word, const Words& known) {
    const std::string wanted = lower_case(word.substr(0, longest_word));
    std::optional<std::string_view> closest;
    std::size_t least = wanted.size() / 3 + 1 + (wanted.size() < 3 ? 1 : 0);
    for (const std::string_view candidate : known) {
        const std::size_t edits =
            edit_distance(wanted, lower_case(candidate.substr(0, longest_word)));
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
    return fmt::format("Expected one of: {}{}",
                       fmt::join(known.begin(), known.begin() + listed, ", "),
                       known.size() > most_listed ? ", ..." : ".");
}

} // namespace flakfall
