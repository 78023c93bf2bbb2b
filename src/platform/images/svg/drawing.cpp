#include "platform/images/svg/drawing.hpp"

#include "core/utf8.hpp"
#include "platform/images/svg/css_color.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace flakfall::platform {
namespace {

constexpr std::size_t most_omissions = 12;

/// An inherited value is read again for every shape, and no real one is longer.
constexpr std::size_t longest_inherited_value = 400;

/// An XML name's namespace prefix, with its colon; empty if there is none.
std::string_view prefix_of(std::string_view name) {
    return name.substr(0, name.find(':') + 1);
}

} // namespace

SvgDrawing::SvgDrawing(pugi::xml_node root) {
    std::set<std::string, std::less<>> svg_prefixes{std::string{prefix_of(root.name())}};
    const auto index = [&](pugi::xml_node node) {
        for (pugi::xml_attribute attribute : node.attributes()) {
            const std::string_view name = attribute.name();
            if (name == "id") {
                by_id_.emplace(attribute.value(), node);
            } else if (name.ends_with(":href")) {
                attribute.set_name("href");
            } else if (name.starts_with("xmlns:") &&
                       std::string_view{attribute.value()} == "http://www.w3.org/2000/svg") {
                svg_prefixes.emplace(fmt::format("{}:", name.substr(prefix_of(name).size())));
            }
        }
        if (const std::string_view prefix = prefix_of(node.name());
            !prefix.empty() && svg_prefixes.contains(prefix)) {
            node.set_name(std::string{node.name() + prefix.size()}.c_str());
        }
        if (std::string_view{node.parent().name()} == "style") {
            for (const std::string& selector : styles_.add(node.value())) {
                omit(fmt::format("the CSS selector \"{:.40}\" is not followed", selector),
                     "Export it with inline styles or presentation attributes.");
            }
        }
        return false;
    };
    index(root);
    root.find_node(index);
}

pugi::xml_node SvgDrawing::find(std::string_view reference) const {
    const std::string_view id = reference.substr(reference.find('#') + 1);
    const auto found = by_id_.find(id.substr(0, id.find_first_of(")'\"")));
    return found != by_id_.end() ? found->second : pugi::xml_node{};
}

pugi::xml_node SvgDrawing::linked_from(pugi::xml_node element) const {
    const std::string_view link = element.attribute("href").value();
    return link.starts_with('#') ? find(link) : pugi::xml_node{};
}

Color SvgDrawing::color_of(std::string_view written, std::string_view current) {
    const std::optional<Color> color =
        read_css_color(lower_case(written) == "currentcolor" ? current : written);
    if (!color) {
        omit(fmt::format("the colour \"{:.40}\" is drawn as grey", written),
             "Write it as #rrggbb, rgb(), rgba() or a CSS name.");
    }
    return color.value_or(Color{128, 128, 128});
}

void SvgDrawing::omit(std::string what, std::string fix) {
    if (omissions_.size() < most_omissions &&
        std::ranges::count(omissions_, what, &Flaw::what) == 0) {
        omissions_.push_back({std::move(what), std::move(fix)});
    }
}

std::string_view SvgStyle::inherited(std::string_view name, std::string_view otherwise) const {
    for (const SvgStyle* style = this; style != nullptr; style = style->parent) {
        if (const std::string_view value = value_in(style->own, name); !value.empty()) {
            return value.substr(0, longest_inherited_value);
        }
    }
    return otherwise;
}

} // namespace flakfall::platform
