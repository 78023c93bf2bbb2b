#pragma once

#include "text/phrase.hpp"

#include <concepts>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace flakfall::text {

/// What fills one placeholder: text, which is shown as it is, or a whole number, which is written
/// as the language writes numbers. The number called `count` also chooses the plural form.
struct Argument {
    Argument(std::string_view placeholder, std::string text)
        : name(placeholder), value(std::move(text)) {}

    template <std::integral Number>
    Argument(std::string_view placeholder, Number number)
        : name(placeholder), value(static_cast<std::int64_t>(number)) {}

    std::string_view name;
    std::variant<std::string, std::int64_t> value;

    friend bool operator==(const Argument&, const Argument&) = default;
};

using Arguments = std::vector<Argument>;

/// A phrase with its arguments, for code that has something to say but does not know the language.
struct Message {
    Phrase phrase;
    Arguments arguments{};

    friend bool operator==(const Message&, const Message&) = default;
};

/// A message that is never translated, such as an error in a mod's data.
inline Message verbatim(std::string text) {
    return {{"{text}"}, {{"text", std::move(text)}}};
}

} // namespace flakfall::text
