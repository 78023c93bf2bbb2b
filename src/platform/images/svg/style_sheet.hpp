#pragma once

#include "platform/images/svg/limits.hpp"

#include <pugixml.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace flakfall::platform {

/// An element's attributes and styles, by name.
using SvgProperties = std::map<std::string, std::string, std::less<>>;

std::string_view value_in(const SvgProperties& properties, std::string_view name,
                          std::string_view otherwise = "");

/// The rules of an SVG's `style` elements that select by one tag, class or id.
class StyleSheet {
public:
    /// Adds the rules of a style sheet, and returns the selectors that are not supported.
    std::vector<std::string> add(std::string css);

    /// An element's attributes, the rules that select it, and its `style`, each over the one
    /// before.
    SvgProperties properties_of(pugi::xml_node element, SvgTally& tally) const;

private:
    /// Maps each selector to indices in `rules_`.
    std::multimap<std::string, std::size_t, std::less<>> selectors_;
    std::vector<SvgProperties> rules_;
};

} // namespace flakfall::platform
