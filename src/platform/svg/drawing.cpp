#include "platform/svg/drawing.hpp"

#include "core/utf8.hpp"
#include "platform/svg/css_color.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall {
namespace {

constexpr std::size_t most_omissions = 12;

} // namespace

SvgDrawing::SvgDrawing(pugi::xml_node root) {
    root.find_node([this](pugi::xml_node node) {
        if (const pugi::xml_attribute id = node.attribute("id")) {
            by_id_.emplace(id.value(), node);
        }
        if (std::string_view{node.parent().name()} == "style") {
            for (const std::string& selector : styles_.add(node.value())) {
                omit(fmt::format("the CSS selector \"{:.40}\" is not followed", selector),
                     "Export it with inline styles or presentation attributes.");
            }
        }
        return false;
    });
}

pugi::xml_node SvgDrawing::find(std::string_view reference) const {
    const std::string_view id = reference.substr(reference.find('#') + 1);
    const auto found = by_id_.find(id.substr(0, id.find_first_of(")'\"")));
    return found != by_id_.end() ? found->second : pugi::xml_node{};
}

pugi::xml_node SvgDrawing::linked_from(pugi::xml_node element) const {
    const std::string_view link =
        element.attribute("href").as_string(element.attribute("xlink:href").value());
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

std::string_view value_in(const SvgProperties& properties, std::string_view name,
                          std::string_view otherwise) {
    const auto found = properties.find(name);
    return found != properties.end() ? found->second : otherwise;
}

std::string opaque_color(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

} // namespace flakfall
