#include "platform/images/svg/omissions.hpp"

#include <fmt/format.h>

#include <set>

namespace flakfall::platform {
namespace {

constexpr const char* as_png = "Flatten it in your editor, or export the picture as PNG.";

/// The properties that are not drawn, each with the values that make no difference.
const std::map<std::string_view, std::set<std::string_view>> unfollowed_properties{
    {"filter", {"none"}},
    {"backdrop-filter", {"none"}},
    {"marker", {"none"}},
    {"marker-start", {"none"}},
    {"marker-mid", {"none"}},
    {"marker-end", {"none"}},
    {"mix-blend-mode", {"normal"}},
    {"vector-effect", {"none"}},
    {"transform-origin", {"0 0", "0px 0px"}},
    {"pathLength", {}}};

} // namespace

void note_undrawn_element(SvgDrawing& drawing, std::string_view tag) {
    drawing.omit(fmt::format("<{:.40}> is not drawn", tag),
                 tag == "text" || tag == "flowRoot"
                     ? "Turn the text into paths or outlines in your editor."
                     : as_png);
}

void note_unfollowed_properties(SvgDrawing& drawing, pugi::xml_node element,
                                const SvgProperties& own) {
    for (const auto& [name, value] : own) {
        const auto unfollowed = unfollowed_properties.find(name);
        // A clip path or a mask can also be one of CSS's shapes or images.
        const bool is_css_shape = (name == "clip-path" || name == "mask") && value != "none" &&
                                  !value.starts_with("url(");
        if (is_css_shape ||
            (unfollowed != unfollowed_properties.end() && !unfollowed->second.contains(value))) {
            drawing.omit(fmt::format("it is drawn without its {}", name), as_png);
        }
    }
    if (element.attribute("style").value()[0] == '&') {
        drawing.omit("its styles are XML entities, which are not followed",
                     "Export it with inline styles or presentation attributes.");
    }
}

} // namespace flakfall::platform
