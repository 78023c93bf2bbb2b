#pragma once

#include "core/color.hpp"
#include "draw/media.hpp"
#include "platform/svg/style_sheet.hpp"

namespace flakfall {

/// An SVG as it was written, and what has been found in it that cannot be drawn.
class SvgDrawing {
public:
    explicit SvgDrawing(pugi::xml_node root);

    SvgProperties properties_of(pugi::xml_node element) const {
        return styles_.properties_of(element);
    }

    /// The element that `#id` or `url(#id)` names; an empty one if there is none.
    pugi::xml_node find(std::string_view reference) const;
    /// The one that its `href` names.
    pugi::xml_node linked_from(pugi::xml_node element) const;

    /// Grey, with a note, for one that it cannot read. `current` is what `currentColor` means.
    Color color_of(std::string_view written, std::string_view current);

    /// Each thing is noted once.
    void omit(std::string what, std::string fix);
    const std::vector<Flaw>& omissions() const { return omissions_; }

private:
    StyleSheet styles_;
    std::map<std::string_view, pugi::xml_node> by_id_;
    std::vector<Flaw> omissions_;
};

std::string_view value_in(const SvgProperties& properties, std::string_view name,
                          std::string_view otherwise = "");

/// `#rrggbb`.
std::string opaque_color(Color color);

} // namespace flakfall
