#pragma once

#include <algorithm>
#include <array>
#include <set>
#include <string_view>
#include <vector>

namespace flakfall::text {

/// English words of the program that a player reads, written `"Wave {wave}"_t`.
///
/// A phrase is a whole sentence or label, with named placeholders. Where the same English has two
/// meanings, a note for the translator follows a bar: `"Fire|the action"_t`.
struct Phrase {
    std::string_view key;
    std::string_view one{}; ///< The English for a `{count}` of 1, if it differs.

    constexpr std::string_view english() const { return key.substr(0, key.find('|')); }

    /// Adds the singular: `"{count} cities"_t.or_one("{count} city")`.
    constexpr Phrase or_one(std::string_view singular) const { return {key, singular}; }

    friend constexpr bool operator==(const Phrase&, const Phrase&) = default;
};

/// The key of every phrase that is written anywhere in the program, sorted.
std::vector<std::string_view> program_phrases();

/// The names of the placeholders in a phrase or a translation: `wave` for "Wave {wave}".
std::set<std::string_view> placeholders_in(std::string_view text);

namespace detail {

template <std::size_t Size>
struct Literal {
    // NOLINTNEXTLINE(google-explicit-constructor, modernize-avoid-c-arrays)
    constexpr Literal(const char (&text)[Size]) { std::copy_n(text, Size, letters.begin()); }

    constexpr std::string_view view() const { return {letters.data(), Size - 1}; }

    std::array<char, Size> letters{};
};

bool list_phrase(std::string_view key) noexcept;

/// Naming this variable enters its phrase in `program_phrases`, before `main` begins.
template <Literal Key>
inline const bool is_listed = list_phrase(Key.view());

} // namespace detail
} // namespace flakfall::text

namespace flakfall {

/// Clang 14 crashes on a vector whose initialiser has both a phrase and a `std::string` made from a
/// literal. Declare such a vector first, and then assign to it.
template <text::detail::Literal Key>
constexpr text::Phrase operator""_t() {
    static_cast<void>(&text::detail::is_listed<Key>);
    return {Key.view()};
}

} // namespace flakfall
