#include "text/plural.hpp"

#include "text/language.hpp"

#include <set>

namespace flakfall::text {
namespace {

using enum Plural;

bool ends_in_one(std::uint64_t count) {
    return count % 10 == 1 && count % 100 != 11;
}

/// Whether the last digit is from 2 to `highest`, outside the teens.
bool ends_in_few(std::uint64_t count, std::uint64_t highest = 4) {
    return count % 10 >= 2 && count % 10 <= highest && count % 100 / 10 != 1;
}

struct PluralRule {
    std::string_view codes;
    Plural (*choose)(std::uint64_t count);
};

// The Romance languages also have a `many` for exact millions, which is left out: it differs from
// `other` only where the number is written in words.
constexpr std::array plural_rules{
    PluralRule{"id ja km ko lo ms my th vi yue zh", [](std::uint64_t) { return other; }},
    PluralRule{"pt-pt", [](std::uint64_t n) { return n == 1 ? one : other; }},
    PluralRule{"am bn fa fr gu hi hy kn pa pt zu",
               [](std::uint64_t n) { return n <= 1 ? one : other; }},
    PluralRule{"is mk", [](std::uint64_t n) { return ends_in_one(n) ? one : other; }},
    PluralRule{"be ru uk",
               [](std::uint64_t n) { return ends_in_one(n)   ? one
                                            : ends_in_few(n) ? few
                                                             : many; }},
    PluralRule{"bs hr sr",
               [](std::uint64_t n) { return ends_in_one(n)   ? one
                                            : ends_in_few(n) ? few
                                                             : other; }},
    PluralRule{"pl", [](std::uint64_t n) { return n == 1           ? one
                                                  : ends_in_few(n) ? few
                                                                   : many; }},
    PluralRule{"cs sk",
               [](std::uint64_t n) { return n == 1             ? one
                                            : n >= 2 && n <= 4 ? few
                                                               : other; }},
    PluralRule{"lt",
               [](std::uint64_t n) {
                   return ends_in_one(n) ? one : ends_in_few(n, 9) ? few : other;
               }},
    PluralRule{"lv",
               [](std::uint64_t n) {
                   return ends_in_one(n) ? one : n % 10 == 0 || n % 100 / 10 == 1 ? zero : other;
               }},
    PluralRule{"ro",
               [](std::uint64_t n) {
                   return n == 1 ? one : n == 0 || (n % 100 >= 1 && n % 100 <= 19) ? few : other;
               }},
    PluralRule{"sl",
               [](std::uint64_t n) {
                   constexpr std::array by_last_digits{other, one, two, few, few};
                   return n % 100 < by_last_digits.size() ? by_last_digits[n % 100] : other;
               }},
    PluralRule{"he", [](std::uint64_t n) { return n == 1   ? one
                                                  : n == 2 ? two
                                                           : other; }},
    PluralRule{"ar",
               [](std::uint64_t n) {
                   constexpr std::array smallest{zero, one, two};
                   return n < smallest.size() ? smallest[static_cast<std::size_t>(n)]
                          : n % 100 < 3       ? other
                          : n % 100 <= 10     ? few
                                              : many;
               }},
};

} // namespace

Plural plural_of(std::string_view code, std::int64_t count) {
    const auto size =
        count < 0 ? 0 - static_cast<std::uint64_t>(count) : static_cast<std::uint64_t>(count);
    for (const PluralRule& rule : plural_rules) {
        if (is_code_among(code, rule.codes)) {
            return rule.choose(size);
        }
    }
    return size == 1 ? one : other;
}

std::vector<Plural> plural_forms(std::string_view code) {
    // Every rule repeats itself after the first two hundreds.
    std::set<Plural> forms;
    for (std::int64_t count = 0; count < 200; ++count) {
        forms.insert(plural_of(code, count));
    }
    return {forms.begin(), forms.end()};
}

} // namespace flakfall::text
