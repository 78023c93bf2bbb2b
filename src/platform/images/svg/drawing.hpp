#pragma once

#include "core/color.hpp"
#include "draw/media.hpp"
#include "platform/images/svg/limits.hpp"
#include "platform/images/svg/style_sheet.hpp"

namespace flakfall::platform {

/// An SVG as it was written, and what has been found in it that cannot be drawn.
class SvgDrawing {
public:
    /// Takes the prefixes off the names of SVG's own elements and links, so `svg:g` becomes `g`.
    explicit SvgDrawing(pugi::xml_node root);

    SvgProperties properties_of(pugi::xml_node element) {
        return styles_.properties_of(element, tally);
    }

    /// The element that `#id` or `url(#id)` names; an empty one if there is none.
    pugi::xml_node find(std::string_view reference) const;
    /// The element that an element's `href` names.
    pugi::xml_node linked_from(pugi::xml_node element) const;

    /// Parses a colour. An unreadable one is noted as an omission, and gives grey. `current` is the
    /// value of `currentColor`.
    Color color_of(std::string_view written, std::string_view current);

    /// Notes something that is not drawn, unless it has been noted before.
    void omit(std::string what, std::string fix);
    const std::vector<Flaw>& omissions() const { return omissions_; }

    SvgTally tally;

private:
    StyleSheet styles_;
    std::map<std::string_view, pugi::xml_node> by_id_;
    std::vector<Flaw> omissions_;
};

/// An element's own properties, and those of the elements around it.
struct SvgStyle {
    SvgProperties own;
    const SvgStyle* parent = nullptr;

    /// A property's value on the element, or else on its nearest ancestor that has one.
    std::string_view inherited(std::string_view name, std::string_view otherwise = "") const;
};

} // namespace flakfall::platform
