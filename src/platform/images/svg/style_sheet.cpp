#include "platform/images/svg/style_sheet.hpp"

#include <algorithm>
#include <set>

namespace flakfall::platform {
namespace {

constexpr std::string_view blanks = " \t\r\n";

std::string_view without_blanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Takes what comes before a mark off the text, and the mark too.
std::string_view take_until(std::string_view& text, char mark) {
    const std::string_view first = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(first.size() + 1, text.size()));
    return without_blanks(first);
}

void declare(std::string_view declarations, SvgProperties& properties) {
    while (!declarations.empty()) {
        std::string_view value = take_until(declarations, ';');
        const std::string_view name = take_until(value, ':');
        // Figma gives a colour in sRGB first, for readers that know no other space.
        if (value = take_until(value, '!');
            !value.starts_with("color(") || !properties.contains(name)) {
            properties[std::string{name}] = value;
        }
    }
}

} // namespace

std::string_view value_in(const SvgProperties& properties, std::string_view name,
                          std::string_view otherwise) {
    const auto found = properties.find(name);
    return found != properties.end() ? found->second : otherwise;
}

std::vector<std::string> StyleSheet::add(std::string css) {
    for (std::size_t at = css.find("/*"); at != std::string::npos; at = css.find("/*", at)) {
        const std::size_t length = std::min(css.find("*/", at), css.size() - 2) + 2 - at;
        css.replace(at, length, length, ' ');
    }
    std::vector<std::string> unknown;
    for (std::string_view rest = css; !without_blanks(rest).empty();) {
        for (std::string_view selectors = take_until(rest, '{'); !selectors.empty();) {
            const std::string_view selector = take_until(selectors, ',');
            if (selector.find_first_of(" .#>+~:[@}", 1) != std::string_view::npos ||
                selector.find_first_of(":[@") == 0) {
                unknown.emplace_back(selector);
            } else {
                selectors_.emplace(selector, rules_.size());
            }
        }
        declare(take_until(rest, '}'), rules_.emplace_back());
    }
    return unknown;
}

SvgProperties StyleSheet::properties_of(pugi::xml_node element, SvgTally& tally) const {
    // Looking up a property or a rule takes about as long as reading this many bytes.
    constexpr std::size_t overhead = 100;
    SvgProperties properties;
    const auto set = [&](std::string_view name, std::string_view value) {
        tally.add_text(overhead + name.size() + value.size());
        properties[std::string{name}] = without_blanks(value);
    };
    tally.add_text(overhead);
    for (const pugi::xml_attribute attribute : element.attributes()) {
        set(attribute.name(), attribute.value());
    }
    std::set<std::pair<int, std::size_t>> rules; // Sorted by specificity, and then by order.
    const auto select = [&](int rank, std::string_view selector) {
        for (auto [rule, end] = selectors_.equal_range(selector); rule != end; ++rule) {
            tally.add_text(overhead);
            rules.emplace(rank, rule->second);
        }
    };
    select(0, "*");
    select(1, element.name());
    for (std::string_view classes = element.attribute("class").value(); !classes.empty();) {
        tally.add_text(overhead);
        select(2, '.' + std::string{take_until(classes, ' ')});
    }
    select(3, '#' + std::string{element.attribute("id").value()});
    for (const auto& [rank, rule] : rules) {
        for (const auto& [name, value] : rules_[rule]) {
            set(name, value);
        }
    }
    const std::string_view style = element.attribute("style").value();
    tally.add_text(overhead * static_cast<std::size_t>(std::ranges::count(style, ';')));
    declare(style, properties);
    properties.erase("style");
    properties.erase("class");
    std::erase_if(properties, [](const auto& entry) {
        return entry.first.empty() || entry.second == "inherit";
    });
    return properties;
}

} // namespace flakfall::platform
