#include "text/translator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace flakfall::text {

std::string Translator::operator()(Phrase phrase, const Arguments& arguments) const {
    const auto count = std::ranges::find(arguments, "count", &Argument::name);
    const auto* how_many =
        count != arguments.end() ? std::get_if<std::int64_t>(&count->value) : nullptr;
    const auto translated = language_.phrases.find(Name{phrase.key});
    std::string_view rest = translated != language_.phrases.end() ? translated->second
                            : how_many != nullptr && *how_many == 1 && !phrase.one.empty()
                                ? phrase.one
                                : phrase.english();
    std::string said;
    while (!rest.empty()) {
        const std::string_view name =
            rest.starts_with('{') ? rest.substr(1, rest.find('}') - 1) : std::string_view{};
        const auto argument = std::ranges::find(arguments, name, &Argument::name);
        if (argument == arguments.end()) {
            said += rest.front();
            rest.remove_prefix(1);
            continue;
        }
        const auto* whole = std::get_if<std::int64_t>(&argument->value);
        said += whole != nullptr ? number(*whole) : std::get<std::string>(argument->value);
        rest.remove_prefix(std::min(name.size() + 2, rest.size()));
    }
    return said;
}

std::string Translator::operator()(Name text) const {
    const auto translated = language_.phrases.find(text);
    return translated != language_.phrases.end() ? translated->second
                                                 : std::string{names_.spell(text)};
}

std::string Translator::number(std::int64_t whole) const {
    return whole < 1000 ? std::to_string(whole)
                        : fmt::format("{},{:03}", number(whole / 1000), whole % 1000);
}

std::string Translator::decimal(double value, int places) const {
    const double scale = std::pow(10.0, places);
    return fmt::format("{}", std::round(value * scale) / scale);
}

std::string Translator::list(const std::vector<std::string>& items) const {
    std::string said = items.empty() ? "" : items.front();
    for (std::size_t index = 1; index < items.size(); ++index) {
        said = (*this)(index + 1 < items.size() ? "{items}, {item}"_t : "{items} and {item}"_t,
                       {{"items", said}, {"item", items[index]}});
    }
    return said;
}

std::string in_english(const Message& message) {
    return Translator{Language{}, NameBook{}}(message);
}

std::string side_by_side(std::vector<std::string> facts) {
    std::erase(facts, "");
    return fmt::format("{}", fmt::join(facts, " · "));
}

} // namespace flakfall::text
