#include "text/translator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace flakfall::text {
namespace {

std::string grouped(std::string digits, const Language& language) {
    for (std::size_t end = digits.size(); end > 3;) {
        digits.insert(end -= 3, language.thousands_separator);
    }
    return digits;
}

} // namespace

std::string_view Translator::wording(Phrase phrase, const Arguments& arguments) const {
    const auto argument = std::ranges::find(arguments, "count", &Argument::name);
    const auto* count =
        argument != arguments.end() ? std::get_if<std::int64_t>(&argument->value) : nullptr;
    const Name key{phrase.key};
    if (const auto forms = language_.plurals.find(key); forms != language_.plurals.end()) {
        const Plural wanted = count != nullptr ? plural_of(language_.code, *count) : Plural::other;
        for (const Plural form : {wanted, Plural::other}) {
            if (const auto found = forms->second.find(form); found != forms->second.end()) {
                return found->second;
            }
        }
    }
    if (const auto found = language_.phrases.find(key); found != language_.phrases.end()) {
        return found->second;
    }
    return count != nullptr && *count == 1 && !phrase.one.empty() ? phrase.one : phrase.english();
}

std::string Translator::operator()(Phrase phrase, const Arguments& arguments) const {
    std::string_view rest = wording(phrase, arguments);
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
    const std::string digits = std::to_string(whole);
    return whole < 0 ? '-' + grouped(digits.substr(1), language_) : grouped(digits, language_);
}

std::string Translator::decimal(double value, int places) const {
    const std::string digits = fmt::format("{:.{}f}", std::abs(value), places);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    std::string said = grouped(digits.substr(0, point), language_);
    const std::size_t last = digits.find_last_not_of("0.");
    if (last == std::string::npos) {
        return said;
    }
    if (last > point) {
        said += language_.decimal_separator + digits.substr(point + 1, last - point);
    }
    return value < 0 ? '-' + said : said;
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
