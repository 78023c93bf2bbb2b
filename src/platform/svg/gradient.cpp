#include "platform/svg/gradient.hpp"

#include "platform/svg/css_color.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall {
namespace {

constexpr int longest_gradient_chain = 8;

/// The transform from a unit square to the box around a shape. Empty where that would take
/// geometry.
std::string box_transform(pugi::xml_node shape) {
    const std::string_view tag = shape.name();
    const auto number = [&](const char* name) { return shape.attribute(name).as_double(); };
    const auto matrix = [](double x, double y, double width, double height) {
        return fmt::format("matrix({} 0 0 {} {} {})", width, height, x, y);
    };
    if (shape.find_attribute([](pugi::xml_attribute given) {
            return std::string_view{given.value()}.ends_with('%');
        })) {
        return "";
    }
    if (tag == "rect") {
        return matrix(number("x"), number("y"), number("width"), number("height"));
    }
    if (tag == "circle" || tag == "ellipse") {
        const double across = number(tag == "circle" ? "r" : "rx");
        const double down = number(tag == "circle" ? "r" : "ry");
        return matrix(number("cx") - across, number("cy") - down, 2 * across, 2 * down);
    }
    return "";
}

/// For a gradient whose coordinates are shares of its shape's box.
void fit_to_box(SvgDrawing& drawing, pugi::xml_node shape, bool radial, SvgProperties& properties) {
    using Usual = std::map<std::string, std::string_view>;
    const std::string box = box_transform(shape);
    for (const auto& [name, usual] :
         radial ? Usual{{"cx", "0.5"}, {"cy", "0.5"}, {"r", "0.5"}}
                : Usual{{"x1", "0"}, {"y1", "0"}, {"x2", "1"}, {"y2", "0"}}) {
        const double share = read_css_number(value_in(properties, name, usual));
        properties[name] =
            box.empty() ? fmt::format("{:f}%", 100 * share) : fmt::format("{:f}", share);
    }
    if (!box.empty()) {
        properties["gradientUnits"] = "userSpaceOnUse";
        properties["gradientTransform"].insert(0, box + ' ');
    } else if (radial || properties.contains("gradientTransform") ||
               (properties["x1"] != properties["x2"] && properties["y1"] != properties["y2"])) {
        drawing.omit(fmt::format("a round or slanting gradient is not stretched to fit its <{}>",
                                 shape.name()),
                     "Give it gradientUnits=\"userSpaceOnUse\", and coordinates to match.");
    }
}

void note_what_gradients_lack(SvgDrawing& drawing, const SvgProperties& properties) {
    if (value_in(properties, "spreadMethod", "pad") != "pad") {
        drawing.omit("a gradient's spreadMethod is not followed", "Repeat its stops instead.");
    }
    for (const auto& [focus, centre] : {std::pair{"fx", "cx"}, {"fy", "cy"}}) {
        const std::string_view middle = value_in(properties, centre, "50%");
        if (read_css_number(value_in(properties, focus, middle)) != read_css_number(middle)) {
            drawing.omit("a gradient's focal point is drawn at its centre",
                         "Move the whole gradient instead.");
        }
    }
}

} // namespace

void copy_gradient(SvgDrawing& drawing, pugi::xml_node gradient, pugi::xml_node shape,
                   double opacity, pugi::xml_node copy) {
    SvgProperties properties;
    pugi::xml_node with_stops;
    pugi::xml_node link = gradient;
    for (int links = 0; !link.empty() && links < longest_gradient_chain; ++links) {
        properties.merge(drawing.properties_of(link));
        with_stops = with_stops.child("stop").empty() ? link : with_stops;
        link = drawing.linked_from(link);
    }
    note_what_gradients_lack(drawing, properties);
    if (value_in(properties, "gradientUnits") != "userSpaceOnUse") {
        fit_to_box(drawing, shape, std::string_view{gradient.name()} == "radialGradient",
                   properties);
    }
    for (const char* name :
         {"gradientUnits", "gradientTransform", "x1", "y1", "x2", "y2", "cx", "cy", "r"}) {
        if (properties.contains(name)) {
            copy.append_attribute(name) = properties[name].c_str();
        }
    }
    double offset = 0;
    for (const pugi::xml_node stop : with_stops.children("stop")) {
        const SvgProperties own = drawing.properties_of(stop);
        const Color color = drawing.color_of(value_in(own, "stop-color", "black"),
                                             value_in(properties, "color", "black"));
        offset = std::clamp(read_css_number(value_in(own, "offset")), offset, 1.0);
        pugi::xml_node added = copy.append_child("stop");
        added.append_attribute("offset") = offset;
        added.append_attribute("stop-color") = opaque_color(color).c_str();
        added.append_attribute("stop-opacity") =
            opacity * read_css_number(value_in(own, "stop-opacity", "1")) * color.alpha / 255;
    }
    if (!copy.first_child().empty() && copy.first_child() == copy.last_child()) {
        copy.append_copy(copy.first_child()); // As in Inkscape's swatches. SDL_image needs two.
    }
}

} // namespace flakfall
