#include "replay/rules_change.hpp"

#include <algorithm>
#include <map>

namespace flakfall {

namespace {

/// The text of each definition, by the key in its header.
std::map<std::string_view, std::string_view> definitions_in(std::string_view text) {
    std::map<std::string_view, std::string_view> definitions;
    while (!text.empty()) {
        const std::string_view definition =
            text.substr(0, std::min(text.find("\n["), text.size() - 1) + 1);
        const std::string_view header = definition.substr(1, definition.find('\n') - 1);
        definitions.emplace(header.substr(0, header.rfind(']')), definition);
        text.remove_prefix(definition.size());
    }
    return definitions;
}

} // namespace

std::string rules_change(std::string_view before, std::string_view after) {
    const auto old_definitions = definitions_in(before);
    const auto new_definitions = definitions_in(after);
    std::string change;
    for (const auto& [key, definition] : old_definitions) {
        if (!new_definitions.contains(key)) {
            change.append(key).append(" = false\n");
        }
    }
    for (const auto& [key, definition] : new_definitions) {
        if (const auto old = old_definitions.find(key);
            old == old_definitions.end() || old->second != definition) {
            change += definition;
        }
    }
    return change;
}

std::size_t place_of_change(std::vector<std::string>& rules, std::string change) {
    const auto place =
        static_cast<std::size_t>(std::find(rules.begin() + 1, rules.end(), change) - rules.begin());
    if (place == rules.size()) {
        rules.push_back(std::move(change));
    }
    return place;
}

} // namespace flakfall
